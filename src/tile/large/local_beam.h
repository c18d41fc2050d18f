/* A short beam search for the cheapest walk of the blank in a window. */
#ifndef LOYD_TILE_LARGE_LOCAL_BEAM_H
#define LOYD_TILE_LARGE_LOCAL_BEAM_H

#include "graph/search.h"
#include "tile/board/metric.h"
#include "tile/large/local_window.h"

enum { WALK_MOVES = 128 };

/* Each move is a slide of the blank, along a row or a column, to a cell of the window. */
typedef struct {
    int count;
    uint8_t stops[WALK_MOVES];
} Walk;

typedef struct LocalBeam LocalBeam;

/* The most width that fits in `bytes`; 0 if none does. */
size_t local_beam_widest(Metric metric, size_t bytes);

/* NULL if out of memory. Nodes are counted in `search`. */
LocalBeam *local_beam_new(Metric metric, size_t width, uint64_t seed, Search *search);
void local_beam_free(LocalBeam *beam);

/* Finds a walk of at most `depth` moves, which is empty if none gains. False, with the best so far,
 * if the search is told to stop. */
bool local_beam_run(LocalBeam *beam, const LocalWindow *window, int depth, Walk *walk);

#endif
