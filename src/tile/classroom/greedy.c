#include "tile/classroom/greedy.h"

#include <string.h>

enum { STEPS_BETWEEN_CALLS = 1024 };

typedef struct {
    const Estimator *estimator;
    Position *position;
    Search *search;
    int estimate;
    int parts[MAX_PARTS];

    /* Each step depends only on the position and the move before, so the walk circles once both
     * repeat. Brent's method sees that with one saved position, replaced whenever the length
     * doubles. */
    Position *saved;
    size_t saved_length;
} Walk;

static Direction arrival(const Moves *moves, size_t length) {
    return length ? (Direction)moves->steps[length - 1] : DIRECTIONS;
}

static bool circles(Walk *walk) {
    const Moves *moves = &walk->search->moves;
    const Position *position = walk->position;
    Position *saved = walk->saved;
    size_t bytes = (size_t)shape_cells(position->shape) * sizeof *position->homes;
    if (moves->count > walk->saved_length && position->blank == saved->blank &&
        arrival(moves, moves->count) == arrival(moves, walk->saved_length) &&
        memcmp(position->homes, saved->homes, bytes) == 0)
        return true;
    if (moves->count >= 2 * walk->saved_length) {
        position_assign(saved, position);
        walk->saved_length = moves->count;
    }
    return false;
}

static bool solved(const Walk *walk) {
    return walk->estimate == 0 && position_solved(walk->position);
}

static bool step(Walk *walk) {
    Search *search = walk->search;
    Position *position = walk->position;
    Direction back = opposite(arrival(&search->moves, search->moves.count));
    Expansion expansion = {.estimate = walk->estimate};
    Child *chosen = expansion.children;
    int parts[DIRECTIONS][MAX_PARTS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = shape_neighbour(position->shape, position->blank, direction);
        if (cell == NO_CELL || direction == back) continue;
        int estimate =
            estimator_step(walk->estimator, position, cell, walk->parts, parts[direction]);
        Child *child = &expansion.children[expansion.child_count++];
        *child = (Child){direction, estimate, NODE_PASSED};
        if (estimate < chosen->estimate) chosen = child;
    }
    search->nodes += (uint64_t)expansion.child_count;
    position_step(position, chosen->direction);
    memcpy(walk->parts, parts[chosen->direction],
           (size_t)walk->estimator->part_count * sizeof(int));
    walk->estimate = chosen->estimate;
    chosen->status = solved(walk) ? NODE_GOAL : NODE_CHOSEN;
    if (search->observer) observer_show(search->observer, &search->moves, &expansion);
    return moves_add(&search->moves, chosen->direction);
}

static SearchStatus walk_on(Walk *walk, bool to_goal) {
    Search *search = walk->search;
    while (to_goal ? !solved(walk) : walk->estimate > 0) {
        if (circles(walk)) return SEARCH_CIRCLE;
        if (search_cut(search)) return SEARCH_CUT;
        /* As the moves double their capacity, they are briefly in memory three times over. */
        if (search->moves.count >= search_memory(search) / 3) return SEARCH_FULL;
        if (!step(walk)) return SEARCH_NO_MEMORY;
        if (search->moves.count % STEPS_BETWEEN_CALLS == 0 && !search->proceed(search->context))
            return SEARCH_STOPPED;
    }
    return SEARCH_FOUND;
}

/* A walk proves nothing, so its bound is the best that can be had at the start. */
static SearchStatus walk_from(const Estimator *estimator, Position *position, Search *search,
                              bool to_goal) {
    Walk walk = {.estimator = estimator,
                 .position = position,
                 .search = search,
                 .saved = position_copy(position)};
    if (!walk.saved) return SEARCH_NO_MEMORY;
    walk.estimate = estimator_start(estimator, position, walk.parts);
    search_prove(search, position_round_up(position, walk.estimate, search_step(search)));
    search_prove(search, linear_conflict_value(estimator->coordinates, position));
    SearchStatus status = walk_on(&walk, to_goal);
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(walk.saved);
    return status;
}

SearchStatus greedy_search(const Estimator *estimator, const Position *start, Search *search) {
    Position *position = position_copy(start);
    SearchStatus status =
        position ? walk_from(estimator, position, search, true) : SEARCH_NO_MEMORY;
    free(position);
    return status;
}

SearchStatus greedy_descend(const Estimator *estimator, Position *position, Search *search) {
    return walk_from(estimator, position, search, false);
}
