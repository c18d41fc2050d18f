/* What one process needs to do the tasks of a board: an engine for each configuration, and a split.
 */
#ifndef LOYD_TILE_SOLVE_CONFIGS_H
#define LOYD_TILE_SOLVE_CONFIGS_H

#include "run/task_set.h"
#include "table/resources.h"
#include "tile/ida/split.h"

typedef struct {
    Resources *resources;   /* whose table set must not be cleared meanwhile */
    Heuristic first;        /* of configuration 0 */
    int lookups;            /* of the catalog that are on offer; 0 if only configuration 0 is */
    Position *positions[2]; /* forward, and reversed */
    Engine *engines[CONFIGS];
    uint8_t prunings[CONFIGS]; /* of those engines */
    Split split;
    Config split_config;
    double seconds; /* spent on getting tables */
} Configs;

/* `first` must suit a kernel. Other configurations are on offer only if it is the catalog's first
 * entry. False if out of memory; release them all the same. */
bool configs_init(Configs *configs, Resources *resources, const Position *position,
                  const Heuristic *first);
void configs_release(Configs *configs);

Heuristic config_heuristic(const Configs *configs, Config config);

/* Memory that neither tables nor the split have taken. */
double configs_spare_bytes(const Configs *configs);

/* Makes the configuration's engine, with an automaton of that depth. */
bool config_prepare(Configs *configs, Config config, int pruning, Watch *watch, Error *error);

/* Splits a prepared configuration, through iterations below `bound` for as long as it has fewer
 * than `pieces` pieces and there is room for more. False if out of memory. */
bool config_split(Configs *configs, Config config, int bound, size_t pieces);

/* Gets ready for a task set that another process planned. */
bool configs_follow(Configs *configs, const TaskSet *task_set, Watch *watch, Error *error);

TaskOps configs_task_ops(const Configs *configs);

#endif
