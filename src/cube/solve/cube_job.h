/* One cube on its way from instance to answer: what is known of it, and the two kinds of search
 * that add to that. Only the thread that called the solver uses it. */
#ifndef LOYD_CUBE_SOLVE_CUBE_JOB_H
#define LOYD_CUBE_SOLVE_CUBE_JOB_H

#include "run/checkpoint.h"

typedef struct {
    const Cube *cube;
    Resources *resources;
    Watch *watch;            /* its deadline is the cube's */
    struct Cluster *cluster; /* may be NULL */
    Checkpoint *checkpoint;  /* may be NULL */
    bool optimal;            /* only a proof will do */
    double limit;            /* seconds that it may take */

    Search search;     /* its moves are the best solution known, if any */
    Progress progress; /* only the bound, tasks and settled tasks of an iteration that has begun */
    double seconds;    /* searching */
    bool improved;     /* the two-phase search has had a turn */
    double node_ratio; /* an iteration's nodes with the smallest pruning table, over those of a
                       usual cube */

    /* Of the search under way: */
    double start, until;
    uint64_t nodes_before;
    size_t first_task;
} CubeJob;

/* Starts from what is known, which is {0} for nothing. False if out of memory. The caller frees the
 * search's moves. */
bool cube_job_resume(CubeJob *job, const JobState *known);

bool cube_job_is_proven(const CubeJob *job);

/* The time that all threads are expected to take over the iterations from the lower bound to
 * `last`, with that tier's pruning table. */
double cube_job_forecast(const CubeJob *job, int tier, int last);

/* Looks for a shorter solution with the two-phase search, for about that long. Ends as
 * SEARCH_FULL if its tables don't fit. */
SearchStatus cube_job_improve(CubeJob *job, double seconds);

/* Goes on with the lower bound's iteration, with the pruning table in hand, for at most about that
 * long. */
SearchStatus cube_job_iterate(CubeJob *job, double seconds);

/* Saves the checkpoint, if any. */
void cube_job_save(const CubeJob *job);

#endif
