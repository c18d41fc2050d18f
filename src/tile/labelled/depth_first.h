/* IDA* under rules, from any number of roots.
 *
 * With costs, the next bound would add only a few nodes. So it is raised until the last iteration's
 * cut-offs would about double the work (Sarkar and others' IDA*_CR, 1991), and an iteration that
 * finds a solution goes on for a cheaper one. */
#ifndef LOYD_TILE_LABELLED_DEPTH_FIRST_H
#define LOYD_TILE_LABELLED_DEPTH_FIRST_H

#include "graph/search.h"
#include "tile/labelled/guide.h"

enum { MAX_DEEP_MOVES = 250, CUT_BINS = 256 };

typedef struct {
    const Guide *guide;
    Search *search;
    int bound;        /* of the iteration; below the best solution's cost, once there is one */
    uint16_t *states; /* the root's, which the caller writes, and those along the path */
    Moves path, best;
    int best_cost; /* 0 until there is a solution */

    int bin_width, least_cut;
    uint64_t cuts[CUT_BINS]; /* by how far they were over the bound */
    uint64_t expanded, next_poll;
} DepthFirst;

/* Its first bound is the search's. SEARCH_EXHAUSTED if it is ready, or SEARCH_FULL for a board that
 * is too large. It must be released either way. */
SearchStatus depth_first_init(DepthFirst *self, const Guide *guide, Search *search);
void depth_first_release(DepthFirst *self);

/* For a root that was reached at that cost. SEARCH_EXHAUSTED unless it was stopped, or went too
 * deep.
 */
SearchStatus labelled_depth_first(DepthFirst *self, int cost, Direction last);

/* Once all roots are searched: raises the search's bound, and chooses the next. */
void depth_first_end_iteration(DepthFirst *self);

#endif
