/* A hard board, or a cube, is worked on in task sets. A task set is a number of tasks of one kind,
 * described so fully that any thread of any process can do any of them. */
#ifndef LOYD_RUN_TASK_SET_H
#define LOYD_RUN_TASK_SET_H

#include "graph/search.h"
#include "run/puzzle.h"
#include "run/wire.h"
#include "tile/heuristic/catalog.h"

/* A configuration is a way to search a board: a direction, and two of the catalog's look-ups, which
 * may be the same. Look-up 2e is entry e's first term, and look-up 2e + 1 its second. Configuration
 * 0 is the table policy's own heuristic, forward. */
typedef uint16_t Config;

enum {
    LOOKUP_CODES = 32,
    CONFIGS = 2 * LOOKUP_CODES * LOOKUP_CODES,
    MAX_CONFIGS = 2 * LOOKUP_CODES /* in a task set */
};
_Static_assert(2 * MAX_CATALOG <= LOOKUP_CODES, "every view has a code");

static inline Config config_of(bool reversed, int first, int second) {
    return (Config)(reversed + 2 * (first + LOOKUP_CODES * (first ^ second ^ 1)));
}

static inline bool config_reversed(Config config) {
    return config % 2;
}

static inline int config_first(Config config) {
    return config / 2 % LOOKUP_CODES;
}

static inline int config_second(Config config) {
    return config / 2 / LOOKUP_CODES ^ config_first(config) ^ 1;
}

typedef enum {
    TASK_SET_TRIAL, /* task i counts the nodes of configuration i under the bound, giving up after
                       `size` */
    TASK_SET_BEAM,  /* task i runs a beam of width `size` on configuration i, for a solution in the
                       bound */
    TASK_SET_ITERATION, /* the tasks of one configuration's split make up an iteration; they go on
                           speculatively if `size` */
} TaskSetKind;

/* A cube's task sets are all iterations, with only a bound and tasks. */
typedef struct {
    TaskSetKind kind;
    int bound;
    int pruning; /* the automaton's depth */
    int config_count;
    Config configs[MAX_CONFIGS];
    uint64_t size;
    int split_bound;
    uint64_t fingerprint; /* of the split */
    size_t tasks;
} TaskSet;

typedef struct {
    SearchStatus status;
    uint64_t nodes;
    Moves moves; /* a solution of the board itself, whichever way the configuration goes */
} Report;

/* What does the tasks of a task set that is ready. */
typedef struct {
    Puzzle puzzle;
    const void *subject;

    /* Any thread may. `search` starts empty, and lends only its `proceed` and its running count of
     * nodes. */
    Report (*perform)(const void *subject, const TaskSet *task_set, size_t task, int worker,
                      Search *search);

    /* Writes all that another process needs to do the same. */
    void (*describe)(const void *subject, const TaskSet *task_set, WireOut *out);

    int threads;
} TaskOps;

#endif
