#include "solver/solve/schedule.h"

enum { GLANCE, LOOK, LAST_TURN, EASY_NODES = 200000, HOPELESS_GAP = 24 };

/* Of the time limit. */
static const double TURN_SHARES[LAST_TURN] = {0.005, 0.05};
static const double PROOF_SHARE = 0.08; /* unless the gap is hopeless: then a quarter of it */

/* A glance is short even without a limit, and the last turn leaves time to print the answer. */
static const double MOST_GLANCE_SECONDS = 0.02;
static const double LAST_SHARE = 0.97;

/* Of the proof's work, for each move that the bound rises. */
static const double GROWTH[METRICS] = {[METRIC_STM] = 2.4, [METRIC_MTM] = 5};

/* The iteration under way is on average a third of the work so far. */
static bool proof_may_finish(const Prospect *prospect, double proving, size_t gap) {
    double needed = proving / 3;
    for (size_t i = 0; i < gap; i++) needed *= GROWTH[prospect->metric];
    return needed < prospect->limit - prospect->used;
}

bool anytime_wants_turn(const Anytime *anytime, const Prospect *prospect) {
    if (anytime->turns == GLANCE) return anytime->hopeless || prospect->nodes >= EASY_NODES;
    if (anytime->turns > LAST_TURN || prospect->must_prove) return false;
    if (anytime->hopeless) return true;
    double proving = prospect->used - anytime->seconds;
    double share = prospect->limit * PROOF_SHARE * (anytime->turns == LOOK ? 0.25 : 1);
    size_t gap = prospect->best - (size_t)prospect->lower_bound;
    if (gap > HOPELESS_GAP) return proving >= share / 4;
    return proving >= share && !proof_may_finish(prospect, proving, gap);
}

double anytime_seconds(const Anytime *anytime, const Prospect *prospect) {
    if (anytime->turns == LAST_TURN) return (prospect->limit - prospect->used) * LAST_SHARE;
    double seconds = prospect->limit * TURN_SHARES[anytime->turns];
    return anytime->turns == GLANCE && seconds > MOST_GLANCE_SECONDS ? MOST_GLANCE_SECONDS
                                                                     : seconds;
}
