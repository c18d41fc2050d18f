/* What a domain supplies to have devices search for it. An *engine* is its record of the tables
 * that a search reads. Any thread may call these. */
#ifndef LOYD_RUN_DEVICE_OPS_H
#define LOYD_RUN_DEVICE_OPS_H

#include <stdatomic.h>

#include "device/subtree_search.h"
#include "run/job.h"

enum { MAX_TASK_SUBTREES = 32 };

/* An iteration that holds no solution, as the CPU has counted it. */
typedef struct {
    int bound;
    uint64_t nodes;
} DeviceSample;

typedef struct DeviceOps {
    DeviceProgram (*program)(const void *engine);
    /* Puts the tables and their layout on the device, as resident_load does. */
    bool (*load)(const void *engine, SubtreeSearch *search, const atomic_bool *stop, Error *error);
    /* Makes a small problem to check a device with. False if out of memory. */
    bool (*sample)(const void *engine, Workspace *workspace, Subtree *root, DeviceSample *sample);

    /* For whole jobs. An engine is NULL if no device can search with the tables in hand. */
    const void *(*job_engine)(const Job *job);
    /* Also raises the job's bound to its first. False if it is no job for a device. */
    bool (*job_root)(Job *job, Subtree *root);
    /* Makes the moves of a problem that was found, and replays them: SEARCH_EXHAUSTED if they are
     * no solution within its bound. They are the caller's to free either way. */
    SearchStatus (*job_solution)(const Job *job, const DeviceProblem *problem, Workspace *workspace,
                                 Moves *moves);

    /* Likewise for the tasks of an iteration. */
    const void *(*task_engine)(const void *prover, int *bound);
    size_t (*task_subtrees)(const void *prover, size_t task, const DeviceProgram *program,
                            Subtree *subtrees);
    SearchStatus (*task_solution)(const void *prover, const DeviceProblem *problem,
                                  Workspace *workspace, Moves *moves);

    /* Only if its jobs are never alone: whether this one, as it stands, is for a device that is
     * worth so many threads to search whole. */
    bool (*job_suits)(const Job *job, double threads);
    /* What the tables of a policy's level take on a device. May be NULL. */
    double (*level_bytes)(int level);
} DeviceOps;

#endif
