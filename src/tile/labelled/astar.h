/* The exact search under rules: A*, which goes on depth first from its open nodes once its memory
 * is full (Bu and Korf's A*+IDA*, 2019).
 *
 * Tiles that are not told apart make most paths meet, and costs give nearly every node a bound of
 * its own. Both would cost IDA* alone dearly. It assumes nothing of parity. */
#ifndef LOYD_TILE_LABELLED_ASTAR_H
#define LOYD_TILE_LABELLED_ASTAR_H

#include "graph/search.h"
#include "tile/labelled/guide.h"

/* For a solvable board, under rules that have the guide's space. It gives SEARCH_FULL only where
 * going on depth first would be hopeless. */
SearchStatus labelled_search(const Guide *guide, const Rules *rules, const Board *board,
                             Search *search);

#endif
