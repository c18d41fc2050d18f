#include "cube/ida/ida.h"

#include <stdlib.h>

#include "cube/ida/ida_node.h"

enum { BATCHES_BETWEEN_CALLS = 256, SUCCESSORS = FACE_MOVES - 3 };

static int view_value(const PruneTable *prune_table, const Cube *view) {
    CornerClass class = corner_class(prune_table, corner_bytes(view));
    const EdgeSymmetry *symmetry = &prune_table->edge_symmetries[class.symmetry];
    EdgeSets sets = edge_sets_crossed(edge_sets(view, symmetry), symmetry);
    size_t row = class.first + prune_table->slices[sets.middle];
    size_t entry = row << prune_table->flip_bits |
                   gather_bits(sets.flipped, counted_slots(prune_table->flips, sets.middle));
    int excess =
        entry_excess(prune_table->table.data + ROW_MIN_BYTES, prune_table->flip_bits, entry);
    return excess ? prune_table->base + excess : prune_table->table.data[row];
}

/* Returns the node's estimate. Some axis has the last move, so three equal values mean one more. */
static int fill_views(const PruneTable *prune_table, const Cube *cube, CubeNode *node) {
    const Cube sides[CUBE_SIDES] = {*cube, cube_inverse(cube)};
    int estimate = 0;
    for (int side = 0; side < CUBE_SIDES; side++) {
        uint8_t *values = node->values[side];
        for (int axis = 0; axis < AXES; axis++) {
            node->views[side][axis] =
                conjugate_cube(&prune_table->axis_symmetries[axis], &sides[side]);
            values[axis] = (uint8_t)view_value(prune_table, &node->views[side][axis]);
            if (values[axis] > estimate) estimate = values[axis];
        }
        estimate +=
            estimate && values[0] == estimate && values[1] == estimate && values[2] == estimate;
    }
    return estimate;
}

int cube_estimate(const PruneTable *prune_table, const Cube *cube) {
    CubeNode node;
    return fill_views(prune_table, cube, &node);
}

/* A task is the solutions that start with some moves. Checkpoints depend on this numbering. */
static int prefix_length(int bound) {
    return bound <= 10 ? 0 : bound <= 12 ? 1 : bound <= 16 ? 2 : bound <= 18 ? 3 : 4;
}

size_t cube_iteration_tasks(int bound) {
    size_t tasks = prefix_length(bound) ? FACE_MOVES : 1;
    for (int i = 1; i < prefix_length(bound); i++) tasks *= SUCCESSORS;
    return tasks;
}

/* False if the task is empty, as some are after D, L or B. */
static bool open_task(const CubeIteration *iteration, Cube cube, size_t task, CubeNode *node) {
    *node = (CubeNode){.latest = {NO_MOVE, NO_MOVE}};
    for (; node->depth < prefix_length(iteration->bound); node->depth++) {
        size_t choices = node->depth ? SUCCESSORS : FACE_MOVES;
        uint32_t allowed = iteration->after[node->latest[0]];
        for (size_t skipped = task % choices; skipped; skipped--) allowed &= allowed - 1;
        if (!allowed) return false;
        task /= choices;
        node->path[node->depth] = node->latest[0] = (uint8_t)__builtin_ctz(allowed);
        cube = cube_compose(&cube, &iteration->prune_table->moves[0][node->latest[0]]);
    }
    return node->depth + fill_views(iteration->prune_table, &cube, node) <= iteration->bound;
}

static bool path_to_moves(const CubeNode *node, Moves *moves) {
    bool added = true;
    for (int i = 0; i < node->depth; i++)
        if (node->path[i] < LAST_SIDE) added = added && moves_add(moves, node->path[i]);
    for (int i = node->depth; i--;)
        if (node->path[i] >= LAST_SIDE)
            added = added && moves_add(moves, (unsigned)move_inverse(node->path[i] - LAST_SIDE));
    if (!added) moves_free(moves);
    return added;
}

static SearchStatus run(CubeIteration *iteration, Search *search) {
    for (;;) {
        iteration->nodes = 0;
        const CubeNode *goal = (iteration->prune_table->vector
                                    ? cube_kernel_avx2
                                    : cube_kernel_portable)(iteration, BATCHES_BETWEEN_CALLS);
        search->nodes += iteration->nodes;
        if (goal) return path_to_moves(goal, &search->moves) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
        if (!iteration->height) return SEARCH_EXHAUSTED;
        if (!search->proceed(search->context)) return SEARCH_STOPPED;
    }
}

SearchStatus cube_iteration(const PruneTable *prune_table, const Cube *cube, int bound, size_t task,
                            Search *search) {
    if (bound == 0) return cube_is_solved(cube) ? SEARCH_FOUND : SEARCH_EXHAUSTED;
    CubeIteration iteration = {prune_table, bound, .height = 1};
    for (int move = 0; move < FACE_MOVES; move++) iteration.after[move] = moves_after(move);
    iteration.after[NO_MOVE] = ALL_MOVES;
    CubeNode root;
    if (bound > GODS_NUMBER || !open_task(&iteration, *cube, task, &root)) return SEARCH_EXHAUSTED;

    size_t capacity = (size_t)bound * CUBE_BATCH * FACE_MOVES + 1;
    void *memory = malloc(capacity * sizeof root + _Alignof(CubeNode));
    if (!memory) return SEARCH_NO_MEMORY;
    iteration.stack = (void *)((char *)memory + -(uintptr_t)memory % _Alignof(CubeNode));
    iteration.stack[0] = root;
    SearchStatus status = run(&iteration, search);
    free(memory);
    return status;
}
