#include "table/resources.h"

#include <math.h>

#include "os/clock.h"
#include "tile/heuristic/parse.h"
#include "tile/solve/method.h"

/* The budget's allowance for each thread covers this much. */
enum { LEAST_SPARE = 256 << 10 };

enum { PROGRAM_BYTES = 3 << 20 };

Resources *resources_new(const Options *options) {
    TableSet tables;
    if (!table_set_init(&tables, options)) return NULL;
    Resources *resources =
        calloc(1, sizeof *resources + (size_t)tables.budget.threads * sizeof(Workspace));
    if (!resources) {
        table_set_release(&tables);
        return NULL;
    }
    resources->tables = tables;
    resources->portable = options->portable;
    for (int i = 0; i < tables.budget.threads; i++)
        resources->workspaces[i].frontier_bytes = tables.budget.frontier_bytes;
    return resources;
}

static void clear_table_set(Resources *resources) {
    for (TablePolicy *policy = resources->policies; policy; policy = policy->next)
        table_policy_reset(policy);
    resources->prune_tables.prune_table = NULL;
    table_set_clear(&resources->tables);
}

static void drop_two_phase(Resources *resources) {
    two_phase_free(resources->two_phase);
    resources->two_phase = NULL;
    resources->two_phase_bytes = 0;
}

static void release_workspaces(Resources *resources) {
    for (int i = 0; i < resources->tables.budget.threads; i++) {
        workspace_release(&resources->workspaces[i]);
        resources->workspaces[i] =
            (Workspace){.frontier_bytes = resources->tables.budget.frontier_bytes};
    }
}

void resources_clear(Resources *resources) {
    while (resources->policies) {
        TablePolicy *policy = resources->policies;
        resources->policies = policy->next;
        table_policy_free(policy);
    }
    resources->policy_count = 0;
    resources->prune_tables = (CubeTablePolicy){0};
    drop_two_phase(resources);
    table_set_clear(&resources->tables);
}

void resources_trim(Resources *resources) {
    if (resources && resources->policy_count >= MAX_POLICIES) resources_clear(resources);
}

void resources_free(Resources *resources) {
    if (!resources) return;
    resources_clear(resources);
    release_workspaces(resources);
    table_set_release(&resources->tables);
    free(resources);
}

static bool serves(const TablePolicy *policy, const Board *goal, Metric metric,
                   const Heuristic *named) {
    const Heuristic *first = &policy->levels[0];
    if (named) return policy->named && heuristic_equal(first, named);
    return !policy->named && shape_equal(first->shape, goal->shape) && first->home == goal->blank &&
           heuristic_metric(first) == metric;
}

TablePolicy *resources_table_policy(Resources *resources, const Board *goal, Metric metric,
                                    const char *heuristic, Error *error) {
    if (heuristic && !method_counts_steps(metric, "--heuristic", error)) return NULL;
    Heuristic parsed;
    if (heuristic && !heuristic_parse(heuristic, goal, &parsed, error)) return NULL;
    const Heuristic *named = heuristic ? &parsed : NULL;
    for (TablePolicy *policy = resources->policies; policy; policy = policy->next)
        if (serves(policy, goal, metric, named)) return policy;

    TablePolicy *policy = table_policy_new(goal->shape, goal->blank, metric, named);
    if (!policy) {
        fail_memory(error);
        return NULL;
    }
    policy->next = resources->policies;
    resources->policies = policy;
    resources->policy_count++;
    return policy;
}

static double bytes_held(const Resources *resources) {
    double bytes = resources->tables.bytes + (double)resources->two_phase_bytes;
    for (const TablePolicy *policy = resources->policies; policy; policy = policy->next)
        if (policy->engine && policy->engine->kernel) bytes += ENGINE_BYTES;
    return bytes;
}

double resources_spare_bytes(const Resources *resources) {
    return resources->tables.budget.table_bytes - bytes_held(resources);
}

static size_t allowance(double bytes) {
    if (bytes < LEAST_SPARE) return LEAST_SPARE;
    return bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes : SIZE_MAX / 2;
}

size_t resources_spare(const Resources *resources, int threads) {
    return allowance(resources_spare_bytes(resources) / threads);
}

size_t resources_spare_alone(const Resources *resources) {
    return allowance((double)resources->tables.budget.memory - PROGRAM_BYTES -
                     bytes_held(resources));
}

bool resources_make_room(Resources *resources, const Heuristic *heuristic, Error *error) {
    TableSet *tables = &resources->tables;
    TableCost price = table_set_cost(tables, heuristic);
    if (resources_spare_bytes(resources) < 0) drop_two_phase(resources);
    if (price.alone <= 0) return true;
    if (bytes_held(resources) + price.more + ENGINE_BYTES <= tables->budget.table_bytes)
        return true;
    if (!table_set_allows(tables, price.alone + ENGINE_BYTES, error)) return false;
    clear_table_set(resources);
    drop_two_phase(resources);
    return true;
}

/* The lowest level can't spare the milliseconds that an automaton takes, nor a small cap the memory
 * to build one. */
static int pruning_on(const TableSet *tables, const TablePolicy *policy, int level) {
    Shape shape = policy->levels[level].shape;
    if ((!level && !policy->named) || shape_cells(shape) > MAX_SET_CELLS) return 0;
    int depth = pruning_for(shape);
    double bytes = PROGRAM_BYTES + table_set_automaton_cost(tables, shape, depth).alone;
    return bytes <= (double)tables->budget.memory ? depth : 0;
}

bool resources_upgrade(Resources *resources, TablePolicy *policy, int level, Watch *watch,
                       Error *error) {
    const Heuristic *heuristic = &policy->levels[level];
    double start = clock_now();
    int pruning = pruning_on(&resources->tables, policy, level);
    Engine *engine =
        resources_make_room(resources, heuristic, error)
            ? engine_new(&resources->tables, heuristic, pruning, resources->portable, watch, error)
            : NULL;
    if (engine) {
        table_policy_reset(policy);
        policy->engine = engine;
        policy->level = level;
    } else {
        policy->wasted[level] += error->fault == FAULT_STOPPED ? clock_now() - start : INFINITY;
    }
    table_policy_price(policy, &resources->tables);
    return engine != NULL;
}

bool resources_upgrade_prune_table(Resources *resources, int tier, Watch *watch, Error *error) {
    CubeTablePolicy *policy = &resources->prune_tables;
    if (tier == cube_table_policy_tier(policy)) return true;
    TableSpec spec = prune_table_spec(tier, resources->portable);
    TableCost price = table_set_cost_of(&resources->tables, &spec, 1);
    double bytes = price.alone + (double)two_phase_bytes(TWO_PHASE_LARGE);
    if (!table_set_allows(&resources->tables, bytes, error)) return false;
    if (price.more > resources_spare_bytes(resources)) clear_table_set(resources);
    double start = clock_now();
    const LoadedTable *loaded = table_set_fetch(&resources->tables, spec, watch, error);
    if (!loaded) {
        policy->wasted[tier] += error->fault == FAULT_STOPPED ? clock_now() - start : INFINITY;
        return false;
    }
    policy->prune_table = loaded->content;
    policy->tier = tier;
    policy->spent = 0;
    return true;
}

/* Under a small cap they also take the room that is kept for boards and their searches. */
const TwoPhase *resources_two_phase(Resources *resources, Error *error) {
    if (resources->two_phase) return resources->two_phase;
    const Budget *budget = &resources->tables.budget;
    TwoPhaseSize size = TWO_PHASE_LARGE;
    while (size < TWO_PHASE_SMALL && PROGRAM_BYTES + two_phase_bytes(size) > budget->memory) size++;
    double bytes = (double)two_phase_bytes(size);
    if (!budget_allows(budget, PROGRAM_BYTES + bytes, "the cube's smallest tables", error))
        return NULL;
    if (resources_spare_bytes(resources) < bytes) {
        clear_table_set(resources);
        release_workspaces(resources);
    }
    resources->two_phase = two_phase_new(size, budget->threads);
    if (resources->two_phase)
        resources->two_phase_bytes = two_phase_bytes(size);
    else
        fail_memory(error);
    return resources->two_phase;
}

bool resources_reserve(Resources *resources, double bytes, const char *what, Error *error) {
    double memory = budget_memory_beside(PROGRAM_BYTES + bytes);
    if (!budget_allows(&resources->tables.budget, memory, what, error)) return false;
    if (resources_spare_bytes(resources) < bytes) resources_clear(resources);
    resources->tables.budget.table_bytes -= bytes;
    return true;
}

/* The table policies' prices are for the smaller budget. */
void resources_give_back(Resources *resources, double bytes) {
    resources->tables.budget.table_bytes += bytes;
    for (TablePolicy *policy = resources->policies; policy; policy = policy->next)
        table_policy_price(policy, &resources->tables);
}
