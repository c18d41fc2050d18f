#include "tile/large/fallback.h"

#include "os/clock.h"
#include "tile/large/portfolio.h"
#include "tile/large/row_by_row.h"

enum {
    SMALL_CELLS = 36,       /* the narrowest beam takes a millisecond or two, so it always runs */
    LEAST_MEMORY = 1 << 20, /* which the budget's allowance for short-lived scratch covers */
};

static bool before_deadline(void *deadline) {
    return clock_now() < *(const double *)deadline;
}

bool fallback_search(const Position *start, Metric metric, double seconds, Search *search) {
    bool small = shape_cells(start->shape) <= SMALL_CELLS;
    if (position_solved(start)) return true;
    if (!small && seconds <= 0) return search->best.count || row_by_row(start, &search->best);

    double deadline = clock_now() + seconds;
    Search own = *search;
    own.memory = search->memory > LEAST_MEMORY ? search->memory : LEAST_MEMORY;
    own.proceed = small ? search_to_the_end : before_deadline;
    own.context = &deadline;
    BeamLimits limits = {metric, .seconds = seconds, .threads = 1};
    bool done = portfolio_search(start, limits, &(PortfolioStats){0}, &own);
    search->best = own.best;
    search->nodes = own.nodes;
    return done;
}
