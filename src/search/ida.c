#include "search/ida.h"

enum { NODES_BETWEEN_CALLS = 4096 };

typedef struct {
    Turn turn; /* its moves are those not yet tried */
    uint16_t blank;
    uint8_t arrival; /* the Direction that led here */
} Frame;

typedef struct {
    const Estimator *estimator;
    const Automaton *automaton;
    Search *search;
    Position *position;
    Frame *frames; /* by depth, as are the estimates' parts */
    int *parts;
    size_t room;
} Ida;

typedef int Stepper(const Estimator *estimator, const Position *position, int cell,
                    const int *parts, int *next_parts);

static Turn moves_from(const Ida *ida, int cell) {
    Spot spot = ida->estimator->spots[cell];
    Shape shape = ida->position->shape;
    return (Turn)((spot.column > 0) << LEFT | (spot.column < shape.width - 1) << RIGHT |
                  (spot.row < shape.height - 1) << DOWN | (spot.row > 0) << UP);
}

static Ending record(const Ida *ida, int depth) {
    for (int step = 1; step <= depth; step++)
        if (!moves_add(&ida->search->moves, ida->frames[step].arrival)) return SEARCH_NO_MEMORY;
    return SEARCH_FOUND;
}

/* One iteration; false if it ran out of nodes under the bound, with the position as it was. */
static inline __attribute__((always_inline)) bool iterate(const Ida *ida, int bound, Ending *ending,
                                                          Stepper *step, int part_count) {
    Position *position = ida->position;
    const int offsets[DIRECTIONS] = {-1, 1, position->shape.width, -position->shape.width};
    Frame *frame = ida->frames;
    int *parts = ida->parts;
    Turn turn =
        ida->automaton ? ida->automaton->start[position->blank] : moves_from(ida, position->blank);
    int left = bound; /* moves that the bound still allows */
    for (uint64_t nodes = ida->search->nodes;;) {
        while (!(turn & TURN_MOVES)) {
            ida->search->nodes = nodes;
            if (left++ == bound) return false;
            parts -= part_count;
            turn = (--frame)->turn;
            position_slide(position, frame->blank);
        }
        Direction direction = (Direction)__builtin_ctz(turn);
        turn &= turn - 1;
        if (++nodes % NODES_BETWEEN_CALLS == 0) {
            ida->search->nodes = nodes;
            *ending = SEARCH_STOPPED;
            if (!ida->search->proceed(ida->search->context)) return true;
        }
        int cell = position->blank + offsets[direction];
        int estimate = step(ida->estimator, position, cell, parts, parts + part_count);
        if (estimate >= left) continue;

        frame->turn = turn;
        frame->blank = (uint16_t)position->blank;
        (++frame)->arrival = (uint8_t)direction;
        parts += part_count;
        left--;
        position_slide(position, cell);
        turn = ida->automaton ? automaton_step(ida->automaton, turn, direction)
                              : moves_from(ida, cell) & ~(1U << opposite(direction));
        if (!left && position_solved(position)) {
            ida->search->nodes = nodes;
            *ending = record(ida, bound);
            return true;
        }
    }
}

static inline int step_manhattan(const Estimator *estimator, const Position *position, int cell,
                                 const int *parts, int *next_parts) {
    return *next_parts = *parts + manhattan_change(estimator->spots, position, cell);
}

static inline int step_linear_conflict(const Estimator *estimator, const Position *position,
                                       int cell, const int *parts, int *next_parts) {
    return *next_parts = *parts + linear_conflict_change(estimator->spots, position, cell);
}

static bool iterate_specialised(const Ida *ida, int bound, Ending *ending) {
    const Estimator *estimator = ida->estimator;
    TermKind only = estimator->part_count == 1 ? estimator->heuristic.terms[0].kind : TERM_NONE;
    if (only == TERM_MANHATTAN) return iterate(ida, bound, ending, step_manhattan, 1);
    if (only == TERM_LINEAR_CONFLICT) return iterate(ida, bound, ending, step_linear_conflict, 1);
    return iterate(ida, bound, ending, estimator_step, estimator->part_count);
}

/* A node at the bound still has its children estimated, hence one more. */
static bool make_room(Ida *ida, int bound) {
    size_t depths = (size_t)bound + 2;
    if (depths <= ida->room) return true;
    ida->room = depths + 32;
    Frame *frames = realloc(ida->frames, ida->room * sizeof *frames);
    if (frames) ida->frames = frames;
    int *parts =
        realloc(ida->parts, ida->room * (size_t)ida->estimator->part_count * sizeof *parts);
    if (parts) ida->parts = parts;
    return frames && parts;
}

Ending ida_search(const Estimator *estimator, const Automaton *automaton, const Position *start,
                  Search *search) {
    if (position_solved(start)) return SEARCH_FOUND;
    Ida ida = {estimator, automaton, search, position_copy(start), NULL, NULL, 0};
    Ending ending = SEARCH_NO_MEMORY;
    if (ida.position && make_room(&ida, 0)) {
        search_prove(search,
                     position_round_up(start, estimator_start(estimator, start, ida.parts)));
        for (;; search->lower_bound += 2) {
            ending = SEARCH_NO_MEMORY;
            if (!make_room(&ida, search->lower_bound)) break;
            if (iterate_specialised(&ida, search->lower_bound, &ending)) break;
        }
    }
    if (ending != SEARCH_FOUND) moves_free(&search->moves);
    free(ida.position);
    free(ida.frames);
    free(ida.parts);
    return ending;
}
