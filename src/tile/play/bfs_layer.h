/* All the positions of a small shape that lie at one distance from the goal, found breadth-first.
 */
#ifndef LOYD_TILE_PLAY_BFS_LAYER_H
#define LOYD_TILE_PLAY_BFS_LAYER_H

#include "os/monitor.h"
#include "os/random.h"
#include "tile/board/position.h"
#include "tile/board/rules.h"

enum { BFS_LAYER_CELLS = 10 };

/* {0} is empty. */
typedef struct {
    uint64_t *members; /* each cell's home in four bits, in an order that never varies */
    size_t count, capacity;
    int distance;
} BfsLayer;

/* Fills an empty shell with the positions at `distance`, or with the farthest if none is that far.
 * On failure it stays empty. Unless NULL, `rules` stand in place of the goal, which still names the
 * tiles; they have no costs. */
bool bfs_layer_fill(BfsLayer *layer, const Board *goal, const Rules *rules, Metric metric,
                    int distance, Monitor *monitor, Error *error);

/* Makes `position` any of them, each as likely as the others. */
void bfs_layer_pick(const BfsLayer *layer, Position *position, Random *random);

/* Leaves it empty. */
void bfs_layer_free(BfsLayer *layer);

#endif
