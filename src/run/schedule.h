/* The time policy: how a job's time is shared between the proof, which raises the lower bound, and
 * the searches for short solutions.
 *
 * If the job may take turns, those get three: a short one as soon as it is seen not to be easy, a
 * longer one, and then most of the time that is left. The proof runs in between, and keeps the time
 * for as long as it can hope to finish. Any other job keeps the end of its time for a fallback. */
#ifndef LOYD_RUN_SCHEDULE_H
#define LOYD_RUN_SCHEDULE_H

#include <stdbool.h>
#include <stdint.h>

/* What the user asked for. {0} is the defaults. */
typedef struct {
    bool has_time;
    double time;
    bool optimal; /* only a proof is an answer */
} Limits;

typedef struct {
    double limit; /* seconds that the job may take */
    bool must_prove;
    double used;    /* of the limit, on anything */
    double proving; /* of that, on exact searches */
    int turns;      /* taken */
    bool due;       /* the next one is */
    bool hopeless;  /* the proof can't go on */
} Schedule;

/* Limits on the seconds of the first turn, which comes before a job is known to be hard. */
typedef struct {
    double least, most;
} FirstTurn;

/* `usual` seconds are the limit, unless the user gave one or asked for a proof. */
Schedule schedule_of(const Limits *limits, double usual);

static inline double schedule_left(const Schedule *schedule) {
    return schedule->limit - schedule->used;
}

/* `forecast` is the seconds that the proof still needs, here and below. */
bool schedule_seeks_proof(const Schedule *schedule, double forecast);

/* The seconds that are left for a proof with no hope of finishing, before the last turn. */
double schedule_allowance(const Schedule *schedule);

bool schedule_wants_turn(const Schedule *schedule, uint64_t nodes, double forecast);

/* Of the turn that is due. */
double schedule_turn_seconds(const Schedule *schedule, FirstTurn first);

double schedule_fallback_seconds(const Schedule *schedule);

#endif
