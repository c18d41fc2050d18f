#include "cube/ida.h"

#include <stdlib.h>

#include "cube/ida_node.h"

enum { ROUNDS_BETWEEN_CALLS = 256, FOLLOWERS = FACE_MOVES - 3 };

static int view_value(const PruneTable *prune_table, const Cube *view) {
    CornerClass class = corner_class(prune_table, corner_bytes(view));
    const EdgeSymmetry *symmetry = &prune_table->edge_symmetries[class.symmetry];
    EdgeSets sets = edge_sets_crossed(edge_sets(view, symmetry), symmetry);
    size_t sheet = class.first + prune_table->slices[sets.middle];
    size_t entry = sheet << prune_table->flip_bits |
                   gather_bits(sets.flipped, counted_slots(prune_table->flips, sets.middle));
    int mark = prune_table->flip_bits
                   ? prune_table->table.data[FLOOR_BYTES + entry / 4] >> 2 * (entry % 4) & 3
                   : 0;
    return mark ? prune_table->base + mark : prune_table->table.data[sheet];
}

/* Returns the node's estimate. Some axis has the last twist, so three equal values mean one more.
 */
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

/* A task is the solutions that start with some twists. Checkpoints depend on this numbering. */
static int opening_length(int bound) {
    return bound <= 10 ? 0 : bound <= 12 ? 1 : bound <= 16 ? 2 : bound <= 18 ? 3 : 4;
}

size_t cube_iteration_tasks(int bound) {
    size_t tasks = opening_length(bound) ? FACE_MOVES : 1;
    for (int i = 1; i < opening_length(bound); i++) tasks *= FOLLOWERS;
    return tasks;
}

/* False if the task is empty, as some are after D, L or B. */
static bool open_task(const CubeIteration *iteration, Cube cube, size_t task, CubeNode *node) {
    *node = (CubeNode){.latest = {NO_MOVE, NO_MOVE}};
    for (; node->depth < opening_length(iteration->bound); node->depth++) {
        size_t choices = node->depth ? FOLLOWERS : FACE_MOVES;
        uint32_t allowed = iteration->after[node->latest[0]];
        for (size_t skipped = task % choices; skipped; skipped--) allowed &= allowed - 1;
        if (!allowed) return false;
        task /= choices;
        node->trail[node->depth] = node->latest[0] = (uint8_t)__builtin_ctz(allowed);
        cube = cube_compose(&cube, &iteration->prune_table->twists[0][node->latest[0]]);
    }
    return node->depth + fill_views(iteration->prune_table, &cube, node) <= iteration->bound;
}

static bool trace(const CubeNode *node, Moves *moves) {
    bool traced = true;
    for (int i = 0; i < node->depth; i++)
        if (node->trail[i] < LAST_SIDE) traced = traced && moves_add(moves, node->trail[i]);
    for (int i = node->depth; i--;)
        if (node->trail[i] >= LAST_SIDE)
            traced =
                traced && moves_add(moves, (Direction)move_inverse(node->trail[i] - LAST_SIDE));
    if (!traced) moves_free(moves);
    return traced;
}

static SearchStatus run(CubeIteration *iteration, Search *search) {
    for (;;) {
        iteration->nodes = 0;
        const CubeNode *goal =
            (iteration->prune_table->vector ? cube_kernel_vector
                                            : cube_kernel_plain)(iteration, ROUNDS_BETWEEN_CALLS);
        search->nodes += iteration->nodes;
        if (goal) return trace(goal, &search->moves) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
        if (!iteration->height) return SEARCH_EXHAUSTED;
        if (!search->proceed(search->context)) return SEARCH_STOPPED;
    }
}

SearchStatus cube_iteration(const PruneTable *prune_table, const Cube *cube, int bound, size_t task,
                            Search *search) {
    if (bound == 0) return cube_is_solved(cube) ? SEARCH_FOUND : SEARCH_EXHAUSTED;
    CubeIteration iteration = {prune_table, bound, .height = 1};
    for (int twist = 0; twist < FACE_MOVES; twist++) iteration.after[twist] = moves_after(twist);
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
