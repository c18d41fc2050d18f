/* Proves one hard board with all threads: branch and bound, with IDA* for the bound.
 *
 * Before each iteration, a small share of its expected cost goes into making it cheaper or
 * needless: trials pick the configuration with the smallest tree, a deeper automaton is fetched,
 * and a beam search looks for a solution as short as the bound. So effort scales with the board. */
#ifndef LOYD_RUN_PROOF_H
#define LOYD_RUN_PROOF_H

#include "tile/solve/configs.h"

/* How far a proof has got, beyond its search's bound and best moves. {0} is not at all. */
typedef struct {
    Config config;
    int pruning;
    uint64_t last_nodes; /* of that configuration, in the iteration before the bound's */

    /* Of an iteration that has begun: */
    int bound, split_bound;
    uint64_t fingerprint;
    size_t tasks, settled; /* `tasks` is 0 until then */
    uint64_t nodes;
} Progress;

typedef struct {
    Configs *configs;
    Search *search; /* its moves are the best found so far */
    Progress *progress;
    Watch *watch;
    struct Cluster *cluster; /* may be NULL */
    int total_threads;       /* threads at work, in all */
    bool plain;              /* only iterate, with the first configuration */
    double fraction;         /* of the iteration under way that is done; negative between them */

    /* For parallel_ida.c and config_select.c: */
    Config ranking[MAX_CONFIGS]; /* the configurations that were tried, best first */
    int ranked;
    size_t beam_width; /* the last */
    double task_set_start;
    size_t first_task;
    uint64_t nodes_before;           /* the search's, before the task set under way */
    uint64_t iteration_nodes_before; /* the iteration's, likewise */
} Proof;

/* SEARCH_FOUND once the moves meet the bound, or SEARCH_EXHAUSTED once that is past the ceiling.
 * The search and the progress are always fit to go on from, in this process or another. */
SearchStatus proof_run(Proof *proof);

/* During a task set: its nodes a second, and a guess at what is left of it if it is an iteration,
 * else a negative number. */
double proof_speed(const Proof *proof);
double proof_seconds_left(const Proof *proof);

#endif
