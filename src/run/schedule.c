#include "run/schedule.h"

#include <math.h>

enum { FIRST_TURN, SECOND_TURN, LAST_TURN, EASY_NODES = 200000 };

/* Of the time limit. */
static const double TURN_SHARES[LAST_TURN] = {0.005, 0.05};
static const double PROOF_SHARE = 0.08; /* or a quarter of that, if no machine could finish it */
static const double FALLBACK_SHARE = 0.25;

/* Of the time left: the last turn leaves some to print the answer. */
static const double LAST_SHARE = 0.97;

/* The least is what the narrowest beam takes on a small board, which gains little from more than
 * the most. */
static const double LEAST_FALLBACK_SECONDS = 0.7e-3, MOST_FALLBACK_SECONDS = 0.05;

Schedule schedule_of(const Limits *limits, double usual) {
    double limit = limits->has_time ? limits->time : limits->optimal ? INFINITY : usual;
    return (Schedule){limit, .must_prove = limits->optimal};
}

bool schedule_seeks_proof(const Schedule *schedule, double forecast) {
    return schedule->must_prove || forecast < schedule_left(schedule);
}

double schedule_allowance(const Schedule *schedule) {
    return schedule->limit * PROOF_SHARE - schedule->proving;
}

bool schedule_wants_turn(const Schedule *schedule, uint64_t nodes, double forecast) {
    if (schedule->turns == FIRST_TURN) return schedule->hopeless || nodes >= EASY_NODES;
    if (schedule->turns > LAST_TURN || schedule->must_prove) return false;
    if (schedule->hopeless) return true;
    double share = schedule->limit * PROOF_SHARE;
    if (schedule->turns == SECOND_TURN) share /= 4;
    if (isinf(forecast)) share /= 4;
    return schedule->proving >= share && !schedule_seeks_proof(schedule, forecast);
}

double schedule_turn_seconds(const Schedule *schedule, FirstTurn first) {
    if (schedule->turns == LAST_TURN) return schedule_left(schedule) * LAST_SHARE;
    double seconds = schedule->limit * TURN_SHARES[schedule->turns];
    if (schedule->turns != FIRST_TURN) return seconds;
    return seconds < first.least ? first.least : seconds > first.most ? first.most : seconds;
}

double schedule_fallback_seconds(const Schedule *schedule) {
    double seconds = schedule->limit * FALLBACK_SHARE;
    if (seconds < LEAST_FALLBACK_SECONDS) return LEAST_FALLBACK_SECONDS;
    return seconds < MOST_FALLBACK_SECONDS ? seconds : MOST_FALLBACK_SECONDS;
}
