/* What an iteration's task and its kernels share.
 *
 * A solution may be built from either end: twisting the cube adds a first move, and twisting its
 * inverse adds a last one. So a node has two sides, and keeps each as seen along all three axes. */
#ifndef LOYD_CUBE_IDA_NODE_H
#define LOYD_CUBE_IDA_NODE_H

#include "cube/prune_table_index.h"

enum { CUBE_SIDES = 2, CUBE_BATCH = 32, NO_MOVE = FACE_MOVES, LAST_SIDE = 32 };

typedef struct {
    _Alignas(32) Cube views[CUBE_SIDES][AXES];
    uint8_t trail[GODS_NUMBER];       /* the twists so far, plus LAST_SIDE for those of side 1 */
    uint8_t values[CUBE_SIDES][AXES]; /* the table's for each view; lower bounds */
    uint8_t latest[CUBE_SIDES];       /* twist of each side */
    uint8_t depth;
} CubeNode;

typedef struct {
    const PruneTable *prune_table;
    int bound;
    CubeNode *stack; /* has room for CUBE_BATCH * FACE_MOVES nodes for each twist of the bound */
    size_t height;
    uint64_t nodes;
    uint32_t after[FACE_MOVES + 1]; /* the twists that may follow each */
} CubeIteration;

/* Expands batches until it has done `rounds` or the stack is empty; or returns the solved node. */
const CubeNode *cube_kernel_plain(CubeIteration *iteration, int rounds);
const CubeNode *cube_kernel_vector(CubeIteration *iteration, int rounds);

#endif
