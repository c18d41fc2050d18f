#include "run/schedule.h"

enum { FIRST_TURN, SECOND_TURN, LAST_TURN, EASY_NODES = 200000, HOPELESS_GAP = 24 };

/* Of the time limit. */
static const double TURN_SHARES[LAST_TURN] = {0.005, 0.05};
static const double PROOF_SHARE = 0.08; /* unless the gap is hopeless: then a quarter of it */

/* The first turn is short even without a limit, and the last turn leaves time to print the answer.
 */
static const double MOST_FIRST_TURN_SECONDS = 0.02;
static const double LAST_SHARE = 0.97;

/* Of the proof's work, for each move that the bound rises. */
static const double GROWTH[METRICS] = {[METRIC_STM] = 2.4, [METRIC_MTM] = 5};

/* The iteration under way is on average a third of the work so far. */
static bool proof_may_finish(const ScheduleInput *input, double proving, size_t gap) {
    double needed = proving / 3;
    for (size_t i = 0; i < gap; i++) needed *= GROWTH[input->metric];
    return needed < input->limit - input->used;
}

bool schedule_wants_turn(const Schedule *schedule, const ScheduleInput *input) {
    if (schedule->turns == FIRST_TURN) return schedule->hopeless || input->nodes >= EASY_NODES;
    if (schedule->turns > LAST_TURN || input->must_prove) return false;
    if (schedule->hopeless) return true;
    double proving = input->used - schedule->seconds;
    double share = input->limit * PROOF_SHARE * (schedule->turns == SECOND_TURN ? 0.25 : 1);
    size_t gap = input->best - (size_t)input->lower_bound;
    if (gap > HOPELESS_GAP) return proving >= share / 4;
    return proving >= share && !proof_may_finish(input, proving, gap);
}

double schedule_seconds(const Schedule *schedule, const ScheduleInput *input) {
    if (schedule->turns == LAST_TURN) return (input->limit - input->used) * LAST_SHARE;
    double seconds = input->limit * TURN_SHARES[schedule->turns];
    return schedule->turns == FIRST_TURN && seconds > MOST_FIRST_TURN_SECONDS
               ? MOST_FIRST_TURN_SECONDS
               : seconds;
}
