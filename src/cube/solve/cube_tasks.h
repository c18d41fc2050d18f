/* An iteration on a cube as a task set. */
#ifndef LOYD_CUBE_SOLVE_CUBE_TASKS_H
#define LOYD_CUBE_SOLVE_CUBE_TASKS_H

#include "cube/solve/cube_table_policy.h"
#include "run/task_set.h"

typedef struct {
    const Cube *cube;
    const CubeTablePolicy *policy; /* which has a pruning table */
} CubeSubject;

TaskSet cube_task_set(int bound);

/* The subject must outlive it. */
TaskOps cube_task_ops(const CubeSubject *subject, int threads);

/* Reads what `describe` wrote, and returns the tier of its pruning table. */
int get_cube_task_set(WireIn *in, Cube *cube, TaskSet *task_set);

void put_cube(WireOut *out, const Cube *cube);

#endif
