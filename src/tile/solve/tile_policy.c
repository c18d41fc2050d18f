#include "tile/solve/tile_policy.h"

#include <math.h>
#include <stdlib.h>

#include "tile/heuristic/parse.h"
#include "tile/solve/method.h"

/* Making an engine, apart from its tables. */
static const double ENGINE_SECONDS = 4e-3;

bool make_room_for_engine(Resources *resources, const Heuristic *heuristic, Error *error) {
    return resources_make_room(resources, heuristic_cost(&resources->tables, heuristic),
                               ENGINE_BYTES, error);
}

static double price(TablePolicy *base, const TableSet *tables, int level) {
    TableCost cost = heuristic_cost(tables, &((TilePolicy *)base)->levels[level]);
    bool fits = cost.alone + ENGINE_BYTES <= tables->budget.table_bytes;
    return fits ? cost.seconds + ENGINE_SECONDS : INFINITY;
}

/* The lowest level can't spare the milliseconds that an automaton takes, nor a small cap the memory
 * to build one. */
static int pruning_on(const TableSet *tables, const TilePolicy *policy, int level) {
    Shape shape = policy->levels[level].shape;
    if ((!level && !policy->base.named) || shape_cells(shape) > MAX_SET_CELLS) return 0;
    int depth = pruning_for(shape);
    double bytes = PROGRAM_BYTES + automaton_cost(tables, shape, depth).alone;
    return bytes <= (double)tables->budget.memory ? depth : 0;
}

static void unload(TablePolicy *base) {
    TilePolicy *policy = (TilePolicy *)base;
    bulk_estimator_release(&policy->bulk);
    engine_free(policy->engine);
    policy->engine = NULL;
    base->bytes = 0;
}

static bool load(TablePolicy *base, Resources *resources, int level, Monitor *monitor,
                 Error *error) {
    TilePolicy *policy = (TilePolicy *)base;
    const Heuristic *heuristic = &policy->levels[level];
    int pruning = pruning_on(&resources->tables, policy, level);
    if (!make_room_for_engine(resources, heuristic, error)) return false;
    Engine *engine =
        engine_new(&resources->tables, heuristic, pruning, resources->portable, monitor, error);
    if (!engine) return false;
    unload(base);
    policy->engine = engine;
    base->splits = engine->kernel != NULL;
    base->bytes = engine->kernel ? ENGINE_BYTES : 0;
    return true;
}

static const PolicyKind KIND = {price, load, unload, .seconds_a_node = 30e-9};

static TilePolicy *policy_new(const Board *goal, Metric metric, const Heuristic *named) {
    TilePolicy *policy = calloc(1, sizeof *policy);
    if (!policy) return NULL;
    policy->base.kind = &KIND;
    policy->base.named = named != NULL;
    if (named) policy->levels[0] = *named;
    policy->base.level_count =
        named                  ? 1
        : metric == METRIC_MTM ? default_mtm_heuristics(goal->shape, goal->blank, policy->levels)
                               : default_heuristics(goal->shape, goal->blank, policy->levels);
    return policy;
}

static bool serves(const TablePolicy *base, const Board *goal, Metric metric,
                   const Heuristic *named) {
    if (base->kind != &KIND) return false;
    const Heuristic *first = ((const TilePolicy *)base)->levels;
    if (named) return base->named && heuristic_equal(first, named);
    return !base->named && shape_equal(first->shape, goal->shape) && first->home == goal->blank &&
           heuristic_metric(first) == metric;
}

TilePolicy *tile_policy_for(Resources *resources, const Board *goal, Metric metric,
                            const char *heuristic, Error *error) {
    if (heuristic && !counts_steps(metric, "--heuristic", error)) return NULL;
    Heuristic parsed;
    if (heuristic && !heuristic_parse(heuristic, goal, &parsed, error)) return NULL;
    const Heuristic *named = heuristic ? &parsed : NULL;
    for (TablePolicy *base = resources->policies; base; base = base->next)
        if (serves(base, goal, metric, named)) return (TilePolicy *)base;
    TilePolicy *policy = policy_new(goal, metric, named);
    if (policy)
        resources_add(resources, &policy->base);
    else
        fail_memory(error);
    return policy;
}

TilePolicy *tile_policy_without_tables(const Board *goal, Metric metric) {
    TilePolicy *policy = policy_new(goal, metric, NULL);
    if (policy) policy->base.level_count = 1;
    return policy;
}
