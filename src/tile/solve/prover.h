/* What one process needs to do the tasks of a board: an engine for each configuration, and a split.
 */
#ifndef LOYD_TILE_SOLVE_PROVER_H
#define LOYD_TILE_SOLVE_PROVER_H

#include "tile/ida/split.h"
#include "tile/solve/config.h"
#include "tile/solve/tile_policy.h"

typedef enum {
    TASKS_TRIAL,     /* task i counts configuration i's nodes under the bound, up to `size` */
    TASKS_BEAM,      /* task i runs a beam of width `size` on configuration i, within the bound */
    TASKS_ITERATION, /* the tasks of one configuration's split; they also speculate if `size` */
} TaskKind;

/* What the tasks of a task set are. */
typedef struct {
    TaskKind kind;
    int bound;
    int pruning; /* the automaton's depth */
    int config_count;
    Config configs[MAX_CONFIGS];
    uint64_t size;
} TaskPlan;

typedef struct {
    Resources *resources;   /* whose table set must not be cleared meanwhile */
    Heuristic first;        /* of configuration 0 */
    int lookups;            /* of the catalog that are on offer; 0 if only configuration 0 is */
    Position *positions[2]; /* forward, and reversed */
    bool one_parity;
    Engine *engines[CONFIGS];
    uint8_t prunings[CONFIGS]; /* of those engines */
    Split split;
    Config split_config;
    TaskPlan tasks; /* under way */

    /* Only the leader has these. */
    Config ranking[MAX_CONFIGS]; /* the configurations that were tried, best first */
    int ranked;
    uint64_t beam_width; /* the last */
} Prover;

/* `first` must suit a kernel. Other configurations are on offer only if it is the catalog's first
 * entry. NULL if out of memory. */
Prover *prover_new(Resources *resources, const Position *position, bool one_parity,
                   const Heuristic *first);
void prover_free(void *prover);

static inline const Position *prover_position(const Prover *prover, Config config) {
    return prover->positions[config_reversed(config)];
}

/* Memory that neither tables nor the split have taken. */
double prover_spare_bytes(const Prover *prover);

/* Of the configuration's tables; nothing if it has an engine. */
TableCost prover_cost(const Prover *prover, Config config);

/* Whether tables of that cost leave room for splits and beams, and take at most `seconds` and half
 * of the time to the monitor's deadline. */
bool prover_affords(const Prover *prover, TableCost cost, double seconds, const Monitor *monitor);

/* Makes the configuration's engine, with an automaton of that depth. */
bool prover_load(Prover *prover, Config config, int pruning, Monitor *monitor, Error *error);

/* Does that for all configurations of its tasks. */
bool prover_load_tasks(Prover *prover, Monitor *monitor);

/* Splits a loaded configuration, through iterations below `bound` for as long as its frontier has
 * fewer than `nodes` and there is room for more. False if out of memory. */
bool prover_split(Prover *prover, Config config, int bound, size_t nodes);

#endif
