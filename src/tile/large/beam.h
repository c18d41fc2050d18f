/* The boards of a beam that the evaluator guides, one level at a time.
 *
 * A level keeps its nodes with the score of each one's children. The next is made of the children
 * under a cut-off, in their parents' order, so memory is read and written in sequence, and threads
 * share nothing but a table of the boards seen. */
#ifndef LOYD_TILE_LARGE_BEAM_H
#define LOYD_TILE_LARGE_BEAM_H

#include "graph/search.h"
#include "tile/board/metric.h"
#include "tile/heuristic/learned/evaluator.h"

typedef struct Beam Beam;

/* What a beam takes for each node of its width, if it runs for that many levels. */
size_t beam_node_bytes(Shape shape, Metric metric, size_t levels);

/* `start` is not solved, and suits the evaluator. Only paths of at most `most` moves are followed.
 * The search gives the memory, counts the nodes, and is asked whether to proceed. NULL if out of
 * memory. */
Beam *beam_new(Evaluator *evaluator, const Position *start, Metric metric, size_t most_width,
               size_t most, Search *search);
void beam_free(Beam *beam);

/* Makes the next level, of about `width` nodes. False, with the reason, if that ends the search:
 * SEARCH_EXHAUSTED if no path is left, and SEARCH_CIRCLE if it has long got no nearer. */
bool beam_advance(Beam *beam, size_t width, int threads, SearchStatus *status);

/* The nodes of the latest level. */
size_t beam_size(const Beam *beam);

/* Appends the moves to the goal if it was found, else to the best node. False if out of memory. */
bool beam_trace(const Beam *beam, Moves *moves);

#endif
