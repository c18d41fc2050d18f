/* A node of IDA* on the cube, and what ida.c and the kernels share.
 *
 * A solution may be built from either end: a move on the cube is a first move, and one on its
 * inverse a last move. So a node has two *sides*, the cube and its inverse, and the table has a
 * value for each.
 *
 * How one side starts is how the other ends. Half turns are in H, so a move on one side changes the
 * other's coset only if it is a quarter turn, and then the same way whichever way it turns. Hence
 * one look-up decides both quarter turns of a face; and a side can't start with a half turn if the
 * other's value needs every move that is left. */
#ifndef LOYD_CUBE_IDA_IDA_NODE_H
#define LOYD_CUBE_IDA_IDA_NODE_H

#include "cube/ida/prune_table.h"
#include "cube/ida/tasks.h"

enum { CUBE_SIDES = 2, CUBE_BATCH = 64, LAST_SIDE = 32, ALL_FACES = (1 << FACES) - 1 };

/* The faces that a side may start with, as bits: by a quarter turn, and by a half turn. */
typedef struct {
    uint8_t quarters, halves;
} Starts;

typedef struct {
    _Alignas(32) Cube sides[CUBE_SIDES]; /* with H48's flips */
    uint8_t path[GODS_NUMBER];           /* the moves so far, plus LAST_SIDE for those of side 1 */
    uint8_t values[CUBE_SIDES];          /* lower bounds on each side's distance from H */
    Starts starts[CUBE_SIDES];
    uint8_t depth;
} CubeNode;

/* Not the same one, and of two opposite faces U, R or F first. */
static inline unsigned faces_after(unsigned face) {
    return ALL_FACES & ~(1U << face | 1U << face >> AXES);
}

/* The node after those moves. False if its values show that it has no solution within the bound. */
bool cube_node_open(CubeNode *node, const PruneTable *prune_table, const Cube *cube,
                    const Prefix *prefix, int bound);

/* Adds the solution that a solved node's path stands for. False, with no moves, if out of memory.
 */
bool cube_path_moves(const uint8_t *path, int length, Moves *moves);

/* Narrows a search to the solutions that have `length` half turns in a row: right after their first
 * `start` moves, or if that is 0 at their end. {0} leaves it whole. */
typedef struct {
    int length, start;
} HalfTurnRun;

typedef struct {
    const PruneTable *prune_table;
    int bound;
    HalfTurnRun run;
    CubeNode *stack; /* has room for CUBE_BATCH * FACE_MOVES nodes for each move of the bound */
    size_t height;
    uint64_t nodes;
    const CornerTable *corner_table; /* may be NULL */
} CubeIteration;

/* Expands batches of nodes, until it has done `batches` or the stack is empty. Returns the solved
 * node, or NULL. */
const CubeNode *cube_kernel_portable(CubeIteration *iteration, int batches);
const CubeNode *cube_kernel_avx2(CubeIteration *iteration, int batches);

#endif
