#include "tile/classroom/greedy.h"

#include <limits.h>
#include <string.h>

enum { STEPS_BETWEEN_CALLS = 1024 };

typedef struct {
    Walker walker;
    Search *search;
    MoveOrder order;
    uint64_t most_nodes;

    /* Each step depends only on the state and the move before, so the walk circles once both
     * repeat. Brent's method sees that with one saved state, replaced whenever the length
     * doubles. */
    void *saved;
    int saved_blank;
    size_t saved_length;
} Walk;

static Direction arrival(const Moves *moves, size_t length) {
    return length ? (Direction)moves->steps[length - 1] : DIRECTIONS;
}

static bool circles(Walk *walk) {
    const Moves *moves = &walk->search->moves;
    const Walker *walker = &walk->walker;
    if (moves->count > walk->saved_length && walker->blank == walk->saved_blank &&
        arrival(moves, moves->count) == arrival(moves, walk->saved_length) &&
        memcmp(walker->state, walk->saved, walker->bytes) == 0)
        return true;
    if (moves->count >= 2 * walk->saved_length) {
        memcpy(walk->saved, walker->state, walker->bytes);
        walk->saved_blank = walker->blank;
        walk->saved_length = moves->count;
    }
    return false;
}

static bool solved(const Walker *walker) {
    return walker->estimate == 0 && walker->has_arrived(walker->context);
}

static Direction way_back(const Search *search) {
    return opposite(arrival(&search->moves, search->moves.count));
}

static uint64_t child_count(const Walk *walk) {
    uint64_t count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        count += direction != way_back(walk->search) &&
                 shape_neighbour(walk->walker.shape, walk->walker.blank, direction) != NO_CELL;
    return count;
}

static bool step(Walker *walker, MoveOrder order, Search *search) {
    Direction back = way_back(search);
    Expansion expansion = {.estimate = walker->estimate};
    Child *chosen = expansion.children;
    int least = INT_MAX;
    for (int i = 0; i < DIRECTIONS; i++) {
        Direction direction = order.directions[i];
        int cell = shape_neighbour(walker->shape, walker->blank, direction);
        if (cell == NO_CELL || direction == back) continue;
        Preview next = walker->preview(walker->context, direction, cell);
        Child *child = &expansion.children[expansion.child_count++];
        *child = (Child){direction, next.estimate, NODE_PASSED};
        if (next.cost + next.estimate >= least) continue;
        least = next.cost + next.estimate;
        chosen = child;
    }
    search->nodes += (uint64_t)expansion.child_count;
    counts_hold(&search->counts, 1, 0, 1);
    search->counts.expanded++;
    walker->blank = shape_neighbour(walker->shape, walker->blank, chosen->direction);
    walker->estimate = chosen->estimate;
    walker->step(walker->context, chosen->direction, walker->blank);
    chosen->status = solved(walker) ? NODE_GOAL : NODE_CHOSEN;
    if (search->observer) observer_show(search->observer, &search->moves, &expansion);
    return moves_add(&search->moves, chosen->direction);
}

static SearchStatus walk_on(Walk *walk) {
    Search *search = walk->search;
    while (!solved(&walk->walker)) {
        if (circles(walk)) return SEARCH_CIRCLE;
        if (search_cut(search)) return SEARCH_CUT;
        if (search->nodes + child_count(walk) > walk->most_nodes) return SEARCH_NODE_LIMIT;
        /* As the moves double their capacity, they are briefly in memory three times over. */
        if (search->moves.count >= search_memory(search) / 3) return SEARCH_FULL;
        if (!step(&walk->walker, walk->order, search)) return SEARCH_NO_MEMORY;
        if (search->moves.count % STEPS_BETWEEN_CALLS == 0 && !search->proceed(search->context))
            return SEARCH_STOPPED;
    }
    return SEARCH_FOUND;
}

SearchStatus greedy_walk(const BoardStrategy *strategy, Walker walker, Search *search) {
    Walk walk = {walker, search, board_strategy_preference(strategy),
                 strategy_most_nodes(&strategy->general), .saved = calloc(1, walker.bytes)};
    SearchStatus status = walk.saved ? walk_on(&walk) : SEARCH_NO_MEMORY;
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(walk.saved);
    return status;
}

/* ---- To an ordinary goal ---- */

typedef struct {
    const Estimator *estimator;
    Position *position;
    int parts[MAX_PARTS], next_parts[DIRECTIONS][MAX_PARTS];
} Estimated;

static Preview preview_position(void *context, Direction direction, int cell) {
    Estimated *self = context;
    return (Preview){1, estimator_step(self->estimator, self->position, cell, self->parts,
                                       self->next_parts[direction])};
}

static void step_position(void *context, Direction direction, int cell) {
    Estimated *self = context;
    position_slide(self->position, cell);
    memcpy(self->parts, self->next_parts[direction],
           (size_t)self->estimator->part_count * sizeof(int));
}

static bool position_has_arrived(void *context) {
    return position_solved(((const Estimated *)context)->position);
}

SearchStatus greedy_search(const BoardStrategy *strategy, const Estimator *estimator,
                           const Position *start, Search *search) {
    Estimated self = {estimator, .position = position_copy(start)};
    if (!self.position) return SEARCH_NO_MEMORY;
    Walker walker = {.shape = start->shape,
                     .blank = start->blank,
                     .estimate = estimator_start(estimator, start, self.parts),
                     .state = self.position->homes,
                     .bytes = (size_t)shape_cells(start->shape) * sizeof *start->homes,
                     .preview = preview_position,
                     .step = step_position,
                     .has_arrived = position_has_arrived,
                     .context = &self};
    search_prove(search, position_round_up(start, walker.estimate, search_step(search)));
    search_prove(search, linear_conflict_value(estimator->coordinates, start));
    SearchStatus status = greedy_walk(strategy, walker, search);
    free(self.position);
    return status;
}
