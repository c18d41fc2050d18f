/* All that a kind of puzzle must supply to get batches, time limits, progress, checkpoints and
 * clusters. No function is called as often as once in a thousand nodes. */
#ifndef LOYD_RUN_DOMAIN_H
#define LOYD_RUN_DOMAIN_H

#include "graph/search.h"
#include "run/schedule.h"
#include "run/wire.h"
#include "table/resources.h"
#include "text/result.h"

struct Job;
struct Proof;

/* Numbered tasks that any thread of any process can do, in any order. */
typedef struct {
    size_t tasks;
    double nodes;   /* expected in all; 0 if unknown */
    bool iteration; /* of IDA*, which the first solution within its bound ends; proof.c sets it */

    /* Of an iteration: what the domain needs to make the same split again, and shows that it did.
     */
    int split_bound;
    uint64_t fingerprint;
} TaskSet;

/* What came of one task. */
typedef struct {
    SearchStatus status;
    uint64_t nodes;
    Moves moves;    /* a solution of the whole instance, if any */
    int next_bound; /* of an iteration's task that was exhausted: none in it is shorter */
} Report;

/* Of a step of a proof that came to its end, and found nothing. */
#define PROOF_GOES_ON SEARCH_EXHAUSTED

/* A proof's side of a domain. The *prover* is the domain's own record of the task set under way. */
typedef struct {
    /* These three return PROOF_GOES_ON, or why it must end or wait. The first sets the proof's
     * prover; and if solutions have one parity, it must give the bound that parity. */
    SearchStatus (*begin)(struct Proof *proof);
    /* Does what may make the next iteration cheaper or needless. May be NULL. */
    SearchStatus (*prepare)(struct Proof *proof);
    /* Splits the lower bound's iteration; if it has begun, as before where that can be done. */
    SearchStatus (*split)(struct Proof *proof, TaskSet *task_set);

    /* Any thread may. `search` starts empty, but for its `proceed`. */
    Report (*perform)(const void *prover, size_t task, Workspace *workspace, Search *search);

    /* Writes all that another process needs to perform the same tasks, and reads it there. That may
     * have a prover from before. NULL if tasks stay in one process. */
    void (*describe)(const void *prover, WireOut *out);
    bool (*join)(void **prover, Resources *resources, WireIn *in, Monitor *monitor);

    /* Accepts NULL. */
    void (*release)(void *prover);
} ProofOps;

typedef struct {
    const char *name;   /* of one instance, in progress lines and between processes */
    const char *others; /* what a checkpoint of other instances belongs to */
    int move_codes;     /* each step of its Moves is below this */

    /* ---- The instance ---- */

    size_t (*length)(const struct Job *job, const Moves *moves);
    /* Fails unless the job's best moves solve it. */
    bool (*replay)(const struct Job *job, Error *error);
    /* Writes what tells it from all others. Checkpoints depend on these bytes. */
    void (*identify)(const struct Job *job, WireOut *out);
    /* Writes it for another process, and opens a job on that. NULL if jobs are never dispatched. */
    void (*put)(const struct Job *job, WireOut *out);
    void (*get)(struct Job *job, Resources *resources, WireIn *in);
    void (*free)(void *instance);

    /* ---- The answer ---- */

    /* Starts a result with the fields that say what it is about. */
    Result *(*result)(const struct Job *job, loyd_status status, const char *word);
    /* Adds the best moves, with their length. */
    void (*add_moves)(const struct Job *job, Result *result);
    /* Adds what else the search has to tell. May be NULL. */
    void (*add_details)(const struct Job *job, Result *result);
    /* For a job that ended unproven: returns whether it said which tables would have helped. May be
     * NULL. */
    bool (*advise)(const struct Job *job, int threads, Monitor *monitor);

    /* ---- The searches ---- */

    /* The whole search on one thread. If NULL, each job gets all threads from the start. */
    SearchStatus (*search)(struct Job *job, Workspace *workspace);
    ProofOps proof;
    const struct DeviceOps *device; /* may be NULL */

    /* The rest is only for jobs that may take turns or fall back. The first looks for a shorter
     * solution, on all threads and for about that long. */
    SearchStatus (*improve)(struct Job *job, Resources *resources, double seconds);
    /* Likewise on one thread, whatever the search's `proceed` would say. False if out of memory. */
    bool (*fall_back)(struct Job *job, double seconds);
    /* The seconds that a proof of a solution of that length may still take; infinite if no machine
     * could finish it. A domain may say less, to put off a turn. */
    double (*forecast)(const struct Job *job, size_t length, int threads);
    FirstTurn first_turn;
} Domain;

#endif
