/* What ida.c and the kernels share.
 *
 * A solution may be built from either end: a move on the cube is a first move, and one on its
 * inverse a last move. So a node has two sides, the cube and its inverse. It keeps three views of
 * each: its conjugates by the rotations that make each axis the U-D axis. */
#ifndef LOYD_CUBE_IDA_IDA_NODE_H
#define LOYD_CUBE_IDA_IDA_NODE_H

#include "cube/ida/prune_table_index.h"

enum { CUBE_SIDES = 2, CUBE_BATCH = 32, NO_MOVE = FACE_MOVES, LAST_SIDE = 32 };

typedef struct {
    _Alignas(32) Cube views[CUBE_SIDES][AXES];
    uint8_t path[GODS_NUMBER];        /* the moves so far, plus LAST_SIDE for those of side 1 */
    uint8_t values[CUBE_SIDES][AXES]; /* the table's for each view; lower bounds */
    uint8_t latest[CUBE_SIDES];       /* move of each side */
    uint8_t depth;
} CubeNode;

typedef struct {
    const PruneTable *prune_table;
    int bound;
    CubeNode *stack; /* has room for CUBE_BATCH * FACE_MOVES nodes for each move of the bound */
    size_t height;
    uint64_t nodes;
    uint32_t after[FACE_MOVES + 1]; /* the moves that may follow each */
} CubeIteration;

/* Expands batches of nodes, until it has done `batches` or the stack is empty. Returns the solved
 * node, or NULL. */
const CubeNode *cube_kernel_portable(CubeIteration *iteration, int batches);
const CubeNode *cube_kernel_avx2(CubeIteration *iteration, int batches);

#endif
