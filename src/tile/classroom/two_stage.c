#include "tile/classroom/two_stage.h"

#include "tile/classroom/greedy.h"
#include "tile/ida/ida_plain.h"

enum { SIDE = 4, BLOCK_SIDE = 3, BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE };

/* The cells outside the fringe, as a puzzle of their own. The fringe lies along the two sides
 * farthest from the blank's home, so they make a square that holds it. */
static Position *block_of(const Position *position, Cells fringe) {
    Position *block = malloc(sizeof *block + BLOCK_CELLS * sizeof *block->homes);
    if (!block) return NULL;
    *block = (Position){{BLOCK_SIDE, BLOCK_SIDE}, cells_before(~fringe, position->blank)};
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        if (!cells_have(fringe, cell))
            block->homes[cells_before(~fringe, cell)] =
                (uint16_t)cells_before(~fringe, position->homes[cell]);
    return block;
}

/* The fewest moves that solve the block after sliding the tile at `cell`; -1 if out of memory. An
 * 8-puzzle takes a millisecond or so, so nothing needs to stop it. */
static int distance_after(const Estimator *estimator, Position *block, int cell) {
    int blank = block->blank;
    Search search = {.one_parity = true, .proceed = search_to_the_end};
    position_slide(block, cell);
    SearchStatus status = ida_plain_search(estimator, NULL, block, &search);
    position_slide(block, blank);
    moves_free(&search.moves);
    return status == SEARCH_FOUND ? search.lower_bound : -1;
}

/* Shows a step of the block's solution as one of a walk down exact distances. */
static bool show(const Estimator *estimator, Position *block, const Moves *solution, size_t index,
                 Search *search) {
    Expansion expansion = {.estimate = (int)(solution->count - index)};
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = shape_neighbour(block->shape, block->blank, direction);
        if (cell == NO_CELL || (index && direction == opposite(solution->steps[index - 1])))
            continue;
        int distance = distance_after(estimator, block, cell);
        if (distance < 0) return false;
        NodeStatus status = direction == solution->steps[index] ? NODE_CHOSEN : NODE_PASSED;
        expansion.children[expansion.child_count++] =
            (Child){direction, distance, distance ? status : NODE_GOAL};
    }
    observer_show(search->observer, &search->moves, &expansion);
    return true;
}

static SearchStatus follow(const Estimator *estimator, Position *block, const Moves *solution,
                           Search *search) {
    for (size_t i = 0; i < solution->count; i++) {
        if (search_cut(search)) return SEARCH_CUT;
        if (search->observer && !show(estimator, block, solution, i, search))
            return SEARCH_NO_MEMORY;
        if (!moves_add(&search->moves, solution->steps[i])) return SEARCH_NO_MEMORY;
        position_step(block, solution->steps[i]);
    }
    return SEARCH_FOUND;
}

static SearchStatus solve_block(Position *block, Search *search) {
    Heuristic heuristic =
        heuristic_simple(block->shape, position_home(block), TERM_LINEAR_CONFLICT);
    Estimator estimator;
    Error unused;
    Search inner = {.one_parity = true, .proceed = search_to_the_end};
    SearchStatus status = estimator_init(&estimator, &heuristic, &unused)
                              ? ida_plain_search(&estimator, NULL, block, &inner)
                              : SEARCH_NO_MEMORY;
    search->nodes += inner.nodes;
    if (status == SEARCH_FOUND) status = follow(&estimator, block, &inner.moves, search);
    moves_free(&inner.moves);
    estimator_release(&estimator);
    return status;
}

SearchStatus two_stage_search(const Estimator *fringe, const Position *start, Search *search) {
    if (!heuristic_unit_steps(&fringe->heuristic)) return SEARCH_EXHAUSTED;
    Position *position = position_copy(start);
    if (!position) return SEARCH_NO_MEMORY;
    int parts[MAX_PARTS];
    search->first_stage = estimator_start(fringe, start, parts);
    SearchStatus status = greedy_descend(fringe, position, search);
    if (status == SEARCH_FOUND) {
        Position *block = block_of(position, term_cells(&fringe->heuristic.terms[0]));
        status = block ? solve_block(block, search) : SEARCH_NO_MEMORY;
        free(block);
    }
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(position);
    return status;
}
