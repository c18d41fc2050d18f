#include "cube/ida.h"

#include <stdlib.h>

#include "cube/ida_node.h"

enum { ROUNDS_BETWEEN_CALLS = 256, FOLLOWERS = TWISTS - 3 };

static int view_value(const Atlas *atlas, const Cube *view) {
    CornerClass class = corner_class(atlas, corner_bytes(view));
    const EdgePose *pose = &atlas->edge_poses[class.pose];
    EdgeSets sets = edge_sets_crossed(edge_sets(view, pose), pose);
    size_t sheet = class.first + atlas->slices[sets.middle];
    size_t entry = sheet << atlas->flip_bits |
                   gather_bits(sets.flipped, counted_slots(atlas->flips, sets.middle));
    int mark =
        atlas->flip_bits ? atlas->table.data[FLOOR_BYTES + entry / 4] >> 2 * (entry % 4) & 3 : 0;
    return mark ? atlas->base + mark : atlas->table.data[sheet];
}

/* Returns the node's estimate. Some axis has the last twist, so three equal values mean one more.
 */
static int fill_views(const Atlas *atlas, const Cube *cube, CubeNode *node) {
    const Cube sides[CUBE_SIDES] = {*cube, cube_inverse(cube)};
    int estimate = 0;
    for (int side = 0; side < CUBE_SIDES; side++) {
        uint8_t *values = node->values[side];
        for (int axis = 0; axis < AXES; axis++) {
            node->views[side][axis] = pose_cube(&atlas->axis_poses[axis], &sides[side]);
            values[axis] = (uint8_t)view_value(atlas, &node->views[side][axis]);
            if (values[axis] > estimate) estimate = values[axis];
        }
        estimate +=
            estimate && values[0] == estimate && values[1] == estimate && values[2] == estimate;
    }
    return estimate;
}

int cube_estimate(const Atlas *atlas, const Cube *cube) {
    CubeNode node;
    return fill_views(atlas, cube, &node);
}

/* A task is the solutions that start with some twists. Checkpoints depend on this numbering. */
static int opening_length(int bound) {
    return bound <= 10 ? 0 : bound <= 12 ? 1 : bound <= 16 ? 2 : bound <= 18 ? 3 : 4;
}

size_t cube_sweep_tasks(int bound) {
    size_t tasks = opening_length(bound) ? TWISTS : 1;
    for (int i = 1; i < opening_length(bound); i++) tasks *= FOLLOWERS;
    return tasks;
}

/* False if the task is empty, as some are after D, L or B. */
static bool open_task(const CubeSweep *sweep, Cube cube, size_t task, CubeNode *node) {
    *node = (CubeNode){.latest = {NO_TWIST, NO_TWIST}};
    for (; node->depth < opening_length(sweep->bound); node->depth++) {
        size_t choices = node->depth ? FOLLOWERS : TWISTS;
        uint32_t allowed = sweep->after[node->latest[0]];
        for (size_t skipped = task % choices; skipped; skipped--) allowed &= allowed - 1;
        if (!allowed) return false;
        task /= choices;
        node->trail[node->depth] = node->latest[0] = (uint8_t)__builtin_ctz(allowed);
        cube = cube_compose(&cube, &sweep->atlas->twists[0][node->latest[0]]);
    }
    return node->depth + fill_views(sweep->atlas, &cube, node) <= sweep->bound;
}

static bool trace(const CubeNode *node, Moves *moves) {
    bool traced = true;
    for (int i = 0; i < node->depth; i++)
        if (node->trail[i] < LAST_SIDE) traced = traced && moves_add(moves, node->trail[i]);
    for (int i = node->depth; i--;)
        if (node->trail[i] >= LAST_SIDE)
            traced =
                traced && moves_add(moves, (Direction)twist_inverse(node->trail[i] - LAST_SIDE));
    if (!traced) moves_free(moves);
    return traced;
}

static Ending run(CubeSweep *sweep, Search *search) {
    for (;;) {
        sweep->nodes = 0;
        const CubeNode *goal = (sweep->atlas->vector ? cube_kernel_vector : cube_kernel_plain)(
            sweep, ROUNDS_BETWEEN_CALLS);
        search->nodes += sweep->nodes;
        if (goal) return trace(goal, &search->moves) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
        if (!sweep->height) return SEARCH_EXHAUSTED;
        if (!search->proceed(search->context)) return SEARCH_STOPPED;
    }
}

Ending cube_sweep(const Atlas *atlas, const Cube *cube, int bound, size_t task, Search *search) {
    if (bound == 0) return cube_is_solved(cube) ? SEARCH_FOUND : SEARCH_EXHAUSTED;
    CubeSweep sweep = {atlas, bound, .height = 1};
    for (int twist = 0; twist < TWISTS; twist++) sweep.after[twist] = twists_after(twist);
    sweep.after[NO_TWIST] = ALL_TWISTS;
    CubeNode root;
    if (bound > GODS_NUMBER || !open_task(&sweep, *cube, task, &root)) return SEARCH_EXHAUSTED;

    size_t room = (size_t)bound * CUBE_BATCH * TWISTS + 1;
    void *memory = malloc(room * sizeof root + _Alignof(CubeNode));
    if (!memory) return SEARCH_NO_MEMORY;
    sweep.stack = (void *)((char *)memory + -(uintptr_t)memory % _Alignof(CubeNode));
    sweep.stack[0] = root;
    Ending ending = run(&sweep, search);
    free(memory);
    return ending;
}
