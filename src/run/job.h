/* One instance of any puzzle, on its way to an answer. */
#ifndef LOYD_RUN_JOB_H
#define LOYD_RUN_JOB_H

#include <stdatomic.h>

#include "graph/strategy.h"
#include "run/domain.h"
#include "run/schedule.h"

/* How far a proof has got, beyond its search's bound and best moves. {0} is not at all. */
typedef struct {
    /* The domain's choices: the level of its tables, its way to search, and its move pruning. */
    int level, config, pruning;
    uint64_t last_nodes; /* with those, in the iteration before the bound's */

    /* Of an iteration that has begun: */
    int bound, split_bound;
    uint64_t fingerprint;
    size_t tasks, settled; /* `tasks` is 0 until then */
    uint64_t nodes;
} ProofState;

/* What may be done for a job, beyond its domain's one search. */
typedef struct {
    bool split;       /* prove it on all threads, if it is hard and they would be idle */
    bool split_early; /* or even if not, as it gains from a proof's preparations */
    bool take_turns;  /* share its time with the searches for short solutions */
    bool fall_back;   /* find some solution if its search is stopped */
    bool dispatch;    /* send it to another process */
    bool use_device;  /* search it whole on a device */
} Permits;

/* Only the thread that took a job touches it, until `done` is set. */
typedef struct Job {
    const Domain *domain;
    void *instance;      /* the domain's; NULL if the input was bad */
    const char *source;  /* where that came from; may be NULL */
    TablePolicy *policy; /* NULL if there was never anything to search */
    Permits may;
    uint64_t max_nodes; /* unless 0, it gives up after about this many */

    Search search;
    ProofState proof_state;
    Schedule schedule;
    double seconds; /* of searching */

    const char *device; /* the name of one that did any of it; may be NULL */

    bool begun;
    bool hard;      /* too much so for one thread */
    bool improving; /* the search under way only looks for shorter solutions */
    bool failed;    /* before any search */
    SearchStatus status;
    Result *refusal; /* the answer, if it is not a search's */
    size_t record;   /* its place in the checkpoint */

    atomic_int known_bound;          /* the search's, for other threads */
    atomic_uint_fast64_t dispatched; /* unless 0, another back end has it, under this number */
    atomic_bool done;
} Job;

/* A domain opens a job as {domain, instance, source, .done = true}, so that one with a refusal
 * needs nothing more. Otherwise it calls this. */
void job_start(Job *job, TablePolicy *policy);

/* After that: takes on the strategy's limit on nodes, which leaves it one search on one thread, and
 * counts as its method does. */
void job_follow(Job *job, const Strategy *strategy);

void job_finish(Job *job, SearchStatus status);
void job_fail(Job *job, const Error *error);
void job_close(Job *job);

/* Of the best solution; 0 if there is none. */
static inline size_t job_length(const Job *job) {
    return job->domain->length(job, &job->search.best);
}

/* Whether it has all threads from the start, as its domain has no search for one. */
static inline bool job_is_never_alone(const Job *job) {
    return !job->domain->search;
}

/* Makes `found` the best solution if it is shorter, and frees the other. */
void job_keep(Job *job, Moves *found);

bool job_is_proven(const Job *job);

/* Fails unless the best moves solve it, in no fewer than were proven necessary. */
bool job_replay(const Job *job, Error *error);

/* The result, which for a job that isn't done is that it was interrupted. A solution is replayed
 * first. */
Result *job_answer(Job *job);

#endif
