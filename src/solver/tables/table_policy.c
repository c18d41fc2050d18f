#include "solver/tables/table_policy.h"

#include <math.h>

/* A few hard boards say little of the rest, so the waiting ones count for at most this many times
 * the work that has really been done. */
static const double MOST_FORESIGHT = 50;

/* A rung that costs more than this has tables to be built, not just loaded. */
static const double MOST_LOAD_SECONDS = 0.5;

/* Making an engine, apart from its tables. */
static const double ENGINE_SECONDS = 4e-3;

Ladder *ladder_new(Shape shape, int home, Metric metric, const Heuristic *named) {
    Ladder *ladder = calloc(1, sizeof *ladder);
    if (!ladder) return NULL;
    ladder->named = named != NULL;
    if (named) ladder->rungs[0] = *named;
    ladder->rung_count = named                  ? 1
                         : metric == METRIC_MTM ? rungs_for_slides(shape, home, ladder->rungs)
                                                : rungs_for(shape, home, ladder->rungs);
    return ladder;
}

void ladder_free(Ladder *ladder) {
    engine_free(ladder->engine);
    free(ladder);
}

void ladder_reset(Ladder *ladder) {
    engine_free(ladder->engine);
    ladder->engine = NULL;
    ladder->rung = 0;
    ladder->nodes = 0;
    ladder->boards = 0;
    ladder->due = 0;
}

void ladder_price(Ladder *ladder, const Shelf *shelf) {
    for (int rung = ladder->rung + 1; rung < ladder->rung_count; rung++) {
        Quote quote = shelf_quote(shelf, &ladder->rungs[rung]);
        bool fits = quote.alone + ENGINE_BYTES <= shelf->budget.table_bytes;
        ladder->prices[rung] =
            fits ? quote.seconds + ENGINE_SECONDS + ladder->wasted[rung] : INFINITY;
    }
}

bool ladder_lacks_tables(const Ladder *ladder) {
    int top = ladder->rung_count - 1;
    return ladder->rung < top && isfinite(ladder->prices[top]) &&
           ladder->prices[top] > MOST_LOAD_SECONDS;
}

int ladder_earned(const Ladder *ladder, Pace pace) {
    if (!ladder->engine || ladder->rung + 1 == ladder->rung_count) return ladder->rung;
    double spent = (double)ladder->nodes * SECONDS_A_NODE / pace.threads;
    double unsearched = (double)ladder->waiting - pace.threads;
    double foresight = unsearched > 0 ? unsearched / (double)(ladder->boards + 1) : 0;
    double worth = spent * (1 + (foresight < MOST_FORESIGHT ? foresight : MOST_FORESIGHT));
    if (worth > pace.seconds / 2) worth = pace.seconds / 2;
    int rung = ladder->rung_count - 1;
    while (rung > ladder->rung && ladder->prices[rung] > worth) rung--;
    return rung;
}
