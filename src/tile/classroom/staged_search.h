/* Solves a board stage by stage. Each stage is as short as can be; the whole seldom is.
 *
 * Of a stage's shortest solutions it takes the first in the order L, R, D, U, so the answer doesn't
 * depend on which tables are at hand. An observer sees that as a walk down exact distances. */
#ifndef LOYD_TILE_CLASSROOM_STAGED_SEARCH_H
#define LOYD_TILE_CLASSROOM_STAGED_SEARCH_H

#include "graph/search.h"
#include "tile/classroom/stages.h"
#include "tile/labelled/guide.h"

/* The guide is for the first stage's rules; the others are searched without tables. The bound is
 * the larger of the first stage's length and the linear conflict. */
SearchStatus staged_search(const Stages *stages, const Guide *guide, const Board *start,
                           const Board *goal, Search *search);

#endif
