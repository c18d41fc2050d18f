/* Divide and conquer on 4x4: place the seven tiles of one row and one column, then solve the
 * 8-puzzle that remains. Each stage is as short as can be; the whole seldom is. */
#ifndef LOYD_TILE_CLASSROOM_TWO_STAGE_H
#define LOYD_TILE_CLASSROOM_TWO_STAGE_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/observer.h"

/* `fringe` estimates by the heuristic of that name. Sets the search's `first_stage`. Without unit
 * steps an estimate of 0 need not mean that the fringe is placed, so it ends as SEARCH_EXHAUSTED.
 */
SearchStatus two_stage_search(const Estimator *fringe, const Position *start, Search *search);

#endif
