#include "tile/labelled/improve.h"

#include <stdlib.h>

#include "tile/large/fallback.h"

bool labelled_fall_back(LabelledBoard start, double seconds, Search *search) {
    if (search->best.count || rules_are_met(start.rules, start.board)) return true;
    Position *position = position_new(start.board, start.goal);
    Search own = search_beside(search);
    bool done = position && fallback_search(position, start.metric, seconds, &own);
    search->best = own.best;
    free(position);
    return done;
}

bool labelled_improve(LabelledBoard start, double seconds, int threads, PortfolioStats *stats,
                      Search *search) {
    (void)threads, (void)stats;
    return labelled_fall_back(start, seconds, search);
}
