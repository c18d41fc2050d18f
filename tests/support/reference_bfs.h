/* Exact distances by plain breadth-first search, which shares no code with the tables or searches
 * that it judges. For boards of up to 16 cells. */
#ifndef LOYD_TESTS_SUPPORT_REFERENCE_BFS_H
#define LOYD_TESTS_SUPPORT_REFERENCE_BFS_H

#include <stddef.h>

#include "tile/board/board.h"

enum { ANY_TILE = 15 };

/* Every arrangement that can reach the goal, nearest first. */
typedef struct {
    Shape shape;
    size_t count;
    uint64_t *boards; /* four bits a cell */
    uint8_t *distances;
} ReferenceBfs;

/* The goal's tiles may be ANY_TILE, more than once; sliding one of those costs `any_cost`, 0 or 1.
 * `most` is at least the number of arrangements. */
ReferenceBfs reference_bfs_of(const Board *goal, int any_cost, size_t most);

/* The same in slides, and only as far as `depth`. */
ReferenceBfs reference_bfs_of_slides(const Board *goal, int depth, size_t most);

void reference_bfs_free(ReferenceBfs *truth);

/* To be freed. */
Board *reference_bfs_board(const ReferenceBfs *truth, size_t index);

/* The board that a seeded random walk of `steps` from `goal` ends on; to be freed. */
Board *wander(const Board *goal, int steps, uint64_t *seed);

/* The `last` goal, with the blank swapped into cell `home`; to be freed. */
Board *goal_with_home(Shape shape, int home);

#endif
