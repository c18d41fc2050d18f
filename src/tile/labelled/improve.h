/* Short solutions under rules, for boards that can't be proven in time. */
#ifndef LOYD_TILE_LABELLED_IMPROVE_H
#define LOYD_TILE_LABELLED_IMPROVE_H

#include "graph/search.h"
#include "tile/labelled/assignment.h"
#include "tile/large/portfolio.h"

/* As portfolio_search and fallback_search do: they leave in the search's `best` the cheapest
 * solution known, of which there is then always one. False if out of memory. */
bool labelled_improve(LabelledBoard start, double seconds, int threads, PortfolioStats *stats,
                      Search *search);
bool labelled_fall_back(LabelledBoard start, double seconds, Search *search);

#endif
