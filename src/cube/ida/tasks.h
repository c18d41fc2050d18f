/* An iteration's tasks: each is the solutions that start with some moves. They depend only on the
 * bound, and checkpoints depend on their numbering.
 *
 * A symmetry that keeps the cube turns each solution into another. The alphabetically first
 * solution has no image that starts with earlier moves, so a task whose moves have such an image is
 * left out. */
#ifndef LOYD_CUBE_IDA_TASKS_H
#define LOYD_CUBE_IDA_TASKS_H

#include "cube/ida/corner_table.h"

enum { LONGEST_PREFIX = 4 };

/* A cube to be solved. */
typedef struct {
    Cube cube;
    int symmetries;                                  /* that keep it, beside the identity */
    uint8_t images[CUBE_SYMMETRIES - 1][FACE_MOVES]; /* of each move under each */
    const CornerTable *corner_table; /* NULL unless its search is to read that too */
} CubeRoot;

CubeRoot cube_root(const Cube *cube);

typedef struct {
    int length;
    uint8_t moves[LONGEST_PREFIX];
} Prefix;

/* At least 1. */
size_t cube_iteration_tasks(int bound);

/* False if the task is left out, or is empty, as some are after D, L or B. */
bool cube_task_prefix(const CubeRoot *root, int bound, size_t task, Prefix *prefix);

#endif
