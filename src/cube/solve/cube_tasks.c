#include "cube/solve/cube_tasks.h"

#include "cube/ida/ida.h"

enum { EDGE_FLIPS = 2, CORNER_TWISTS = 3 };

TaskSet cube_task_set(int bound) {
    return (TaskSet){
        .kind = TASK_SET_ITERATION, .bound = bound, .tasks = cube_iteration_tasks(bound)};
}

void put_cube(WireOut *out, const Cube *cube) {
    for (int slot = 0; slot < EDGES; slot++) wire_put_number(out, cube->edges[slot]);
    for (int slot = 0; slot < CORNERS; slot++) wire_put_number(out, cube->corners[slot]);
}

/* Fails unless each piece is there once. */
static void get_pieces(WireIn *in, uint8_t *pieces, int count, int orientations) {
    unsigned seen = 0;
    for (int slot = 0; slot < count; slot++) {
        pieces[slot] = (uint8_t)wire_get_int(in, (orientations << ORIENTATION_SHIFT) - 1);
        seen |= 1U << (pieces[slot] & PIECE_MASK);
    }
    in->failed |= seen != (1U << count) - 1;
}

static Report perform(const void *context, const TaskSet *task_set, size_t task, int worker,
                      Search *search) {
    (void)worker;
    const CubeSubject *subject = context;
    SearchStatus status =
        cube_iteration(subject->policy->prune_table, subject->cube, task_set->bound, task, search);
    return (Report){status, search->nodes, search->moves};
}

static void describe(const void *context, const TaskSet *task_set, WireOut *out) {
    const CubeSubject *subject = context;
    put_cube(out, subject->cube);
    wire_put_number(out, (uint64_t)task_set->bound);
    wire_put_number(out, (uint64_t)subject->policy->tier);
}

TaskOps cube_task_ops(const CubeSubject *subject, int threads) {
    return (TaskOps){PUZZLE_CUBE, subject, perform, describe, threads};
}

int get_cube_task_set(WireIn *in, Cube *cube, TaskSet *task_set) {
    *cube = cube_solved();
    get_pieces(in, cube->edges, EDGES, EDGE_FLIPS);
    get_pieces(in, cube->corners, CORNERS, CORNER_TWISTS);
    *task_set = cube_task_set(wire_get_int(in, GODS_NUMBER));
    return wire_get_int(in, PRUNE_TABLE_TIERS - 1);
}
