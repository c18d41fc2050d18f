/* One board on its way from instance to answer. */
#ifndef LOYD_RUN_JOB_H
#define LOYD_RUN_JOB_H

#include "run/proof.h"
#include "run/schedule.h"
#include "tile/solve/instance.h"

/* Only the thread that took a job touches it, until `done` is set. */
typedef struct {
    Instance instance;
    TablePolicy *policy; /* NULL if there was never anything to search */
    Result *refusal;     /* the answer, if it is not a search's */
    Search search;       /* between runs, its moves are the best solution known, if any */
    bool alone;          /* in a run whose search needs them for its own */
    Moves aside;         /* and then, this holds them */
    SearchStatus status;
    double limit;    /* seconds that it may take */
    double used;     /* of those, preparing tables included */
    double seconds;  /* searching */
    uint64_t effort; /* unless 0, it gets one thread, and gives up after about this many nodes */
    bool query;      /* a bounded query's, for which only a proof is an answer */
    bool begun;
    bool hard; /* too much so for one thread */
    int level; /* and then, the one that its progress was made on */
    Progress progress;
    Schedule schedule;
    bool failed;              /* before any search */
    bool kept;                /* a helper failed at it, so it isn't sent again */
    size_t record;            /* its place in the checkpoint */
    atomic_int known_bound;   /* the search's, for other threads */
    atomic_int dispatched_to; /* the rank of the helper that has it, or 0 */
    atomic_bool done;
} Job;

/* The seconds that a board of that shape may take. */
double job_time_limit(const Options *options, Shape shape);

/* The job is done at once if the board is bad or unsolvable. `resources` is NULL if out of memory.
 */
void job_open(Job *job, Resources *resources, const Options *options, const Entry *entry);

/* Gives a job that has its instance the table policy to be searched on. */
void job_set_policy(Job *job, TablePolicy *policy);

/* Whether its time is shared between the proof and the searches for short solutions. */
bool job_is_anytime(const Job *job, const Options *options);

/* Whether it is to get some solution if its search is stopped. The teaching methods, comparisons
 * and explanations report on one search, and get none. */
bool job_has_fallback(const Job *job, const Options *options);

/* The end of its time, which is kept for that. An anytime job has its turns instead. */
double job_fallback_seconds(const Job *job, const Options *options);

/* Leaves it with a solution, the best found in so many seconds. False if out of memory. */
bool job_fall_back(Job *job, double seconds);

static inline const Moves *job_best(const Job *job) {
    return job->alone ? &job->aside : &job->search.moves;
}

static inline bool job_is_proven(const Job *job) {
    const Moves *best = job_best(job);
    return best->count
               ? metric_length(job->instance.metric, best) == (size_t)job->search.lower_bound
               : job->done && job->status == SEARCH_FOUND;
}

void job_finish(Job *job, SearchStatus status);
void job_fail(Job *job, const Error *error);

/* Whether the search's moves solve the board, in no fewer moves than it proved necessary. */
bool job_replay(const Job *job, Error *error);

/* The result, which for a job that isn't done is that it was interrupted. A solution is replayed
 * first. */
Result *job_answer(Job *job, const Options *options);

void job_close(Job *job);

#endif
