/* Shares a large board's time between the proof, which raises the lower bound, and the searches for
 * short solutions.
 *
 * Those get three turns: a short one as soon as the board is seen not to be easy, a longer one, and
 * then most of the time that is left. The proof runs in between, and keeps the time for as long as
 * it can hope to finish. */
#ifndef LOYD_RUN_SCHEDULE_H
#define LOYD_RUN_SCHEDULE_H

#include "tile/large/portfolio.h"

/* {0} is the start. */
typedef struct {
    int turns;
    double seconds; /* that they took */
    bool due;       /* the next one is */
    bool hopeless;  /* the proof can't go on */
    PortfolioStats stats;
} Schedule;

/* How things stand with the board. */
typedef struct {
    Metric metric;
    double limit, used; /* seconds */
    uint64_t nodes;
    size_t best; /* 0 if there is no solution yet */
    int lower_bound;
    bool must_prove;
} ScheduleInput;

bool schedule_wants_turn(const Schedule *schedule, const ScheduleInput *input);

/* Of the turn that is due. */
double schedule_seconds(const Schedule *schedule, const ScheduleInput *input);

#endif
