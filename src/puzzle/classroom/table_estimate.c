#include "puzzle/classroom/table_estimate.h"

static void raise_by_breakpoints(const Breakpoints *breakpoints, const Colour *position,
                                 const uint8_t *moves, int count, int *estimates) {
    int before =
        breakpoints_among(breakpoints, position, breakpoints->pairs, breakpoints->pair_count);
    for (int i = 0; i < count; i++) {
        int after = before + breakpoints_change(breakpoints, position, moves[i]);
        int estimate = (after + breakpoints->most - 1) / breakpoints->most;
        if (estimate > estimates[i]) estimates[i] = estimate;
    }
}

/* The largest ball that lacks the entry tells most. There are none inside the perimeter's edge. */
static int raised_by_balls(const PuzzleTables *tables, Coordinates entry, int estimate) {
    const Database *database = &tables->database;
    uint64_t index = database_index(database, entry);
    int edge = (int)tables->perimeter.shape.radii - 1, least = estimate > edge ? estimate : edge;
    for (int radius = (int)database->shape.radii - 1; radius >= least; radius--) {
        Ball ball = database->balls[radius];
        if (!bit_is_set(database->bits + ball.word, ball_index(ball, index))) return radius + 1;
    }
    return estimate;
}

static int raised_by_perimeter(const Perimeter *perimeter, uint64_t hash, int estimate) {
    uint64_t bits = perimeter_bits(hash);
    while (estimate < (int)perimeter->shape.radii &&
           (*perimeter_word(perimeter, perimeter->shape.filters[estimate], hash) & bits) != bits)
        estimate++;
    return estimate;
}

bool table_estimates(const Pruning *pruning, const Colour *position, const uint8_t *moves,
                     int count, void *scratch, int *estimates) {
    const PuzzleTables *tables = pruning->tables;
    const Database *database = &tables->database;
    if (pruning->breakpoints)
        raise_by_breakpoints(pruning->breakpoints, position, moves, count, estimates);
    for (size_t view = 0; view < database->shape.views; view++) {
        Coordinates entry;
        if (!database_find(database, pruning->sequences->puzzle, view, position, scratch, &entry))
            return false;
        const uint8_t *view_moves = database_view_moves(database, view);
        for (int i = 0; i < count; i++)
            estimates[i] = raised_by_balls(
                tables, database_move(database, view_moves, entry, moves[i]), estimates[i]);
    }
    uint64_t hashes[MAX_PUZZLE_MOVES];
    perimeter_hash(&tables->perimeter, pruning->vector, position, moves, count, hashes);
    for (int i = 0; i < count; i++)
        estimates[i] = raised_by_perimeter(&tables->perimeter, hashes[i], estimates[i]);
    return true;
}
