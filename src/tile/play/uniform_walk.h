/* Draws *walks* of the blank from the goal: sequences of a given number of moves, none of which
 * undoes or extends the one before. Each is as likely as any other, since every move is weighted by
 * the number of ways to go on from it. */
#ifndef LOYD_TILE_PLAY_UNIFORM_WALK_H
#define LOYD_TILE_PLAY_UNIFORM_WALK_H

#include "os/random.h"
#include "tile/solve/instance.h"

/* The number of longer walks could overflow a double. */
enum { MAX_WALK = 128 };

/* One move: the blank goes from a cell in a direction, by one step or in mtm by several. */
typedef struct {
    int from;
    Direction direction;
    int steps;
} WalkMove;

typedef struct {
    const Instance *instance;
    int length;
    double count; /* of all walks, from every cell where the goal allows the blank */
    double *ways; /* by moves left, cell and last direction; 0 until needed */
} Walks;

size_t walks_bytes(Shape shape, int length);

/* False if out of memory. */
bool walks_init(Walks *walks, const Instance *instance, int length);
void walks_release(Walks *walks);

/* Fills in `length` moves. */
void walks_draw(const Walks *walks, Random *random, WalkMove *moves);

/* Goes through the moves from a cell, by direction and then by length, starting from {cell}. False
 * after the last. */
bool walk_move_next(WalkMove *move, Shape shape, Metric metric);

static inline int walk_move_end(WalkMove move, Shape shape) {
    return move.from + move.steps * shape_offsets(shape).toward[move.direction];
}

#endif
