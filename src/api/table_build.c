/* The public calls that build tables ahead of need. */
#include <math.h>
#include <string.h>

#include "api/solver.h"
#include "cube/solve/cube_policy.h"
#include "loyd/cube.h"
#include "table/table_report.h"
#include "tile/heuristic/catalog.h"
#include "tile/solve/instance.h"
#include "tile/solve/labelled_policy.h"
#include "tile/solve/tile_policy.h"

typedef struct {
    Resources *resources;
    Monitor monitor;
    loyd_callback *receive;
    void *context;
    loyd_status highest;
    char reported[MAX_TABLE_SPECS][TABLE_NAME_SIZE];
    int reported_count;
} Builds;

static bool deliver(Builds *builds, Result *result) {
    return result_deliver(result, builds->receive, builds->context, &builds->highest);
}

static bool give_up(Builds *builds, const Error *error) {
    deliver(builds, result_failure(error));
    return false;
}

static bool report(Builds *builds, const LoadedTable *loaded) {
    if (loaded->saved)
        return deliver(builds, table_report(builds->resources->tables.cache, loaded->table));
    Error error;
    if (builds->monitor.interrupted)
        fail_stopped(&error);
    else
        fail_io(&error, "%s was built but could not be saved; name another folder with --tables",
                loaded->table->name);
    return give_up(builds, &error);
}

/* A table that several heuristics read is reported once. */
static bool build(Builds *builds, TableSpec spec) {
    for (int i = 0; i < builds->reported_count; i++)
        if (strcmp(builds->reported[i], spec.name) == 0) return true;
    if (builds->reported_count < MAX_TABLE_SPECS)
        memcpy(builds->reported[builds->reported_count++], spec.name, sizeof spec.name);

    Error error;
    const LoadedTable *loaded =
        table_set_fetch(&builds->resources->tables, spec, &builds->monitor, &error);
    return loaded ? report(builds, loaded) : give_up(builds, &error);
}

static bool build_heuristic(Builds *builds, const Heuristic *heuristic, bool named) {
    Error error;
    if (!make_room_for_engine(builds->resources, heuristic, &error))
        return !named || give_up(builds, &error);
    TableSpec specs[MAX_TABLE_SPECS];
    int count = heuristic_specs(heuristic, specs);
    for (int i = 0; i < count; i++)
        if (!build(builds, specs[i])) return false;
    return true;
}

/* A search from the goal back to a board may have its blank's home anywhere. */
static void build_for_proofs(Builds *builds, Shape shape) {
    for (int entry = 0; entry < catalog_size(shape); entry++) {
        for (int home = 0; home < shape_cells(shape); home++) {
            Heuristic heuristic = catalog_entry(shape, home, entry);
            if (!build_heuristic(builds, &heuristic, false)) return;
        }
    }
    TableSet *tables = &builds->resources->tables;
    resources_clear(builds->resources);
    if (automaton_cost(tables, shape, DEEP_PRUNING).alone <= tables->budget.table_bytes)
        build(builds, automaton_table_spec(shape, DEEP_PRUNING));
}

static void build_ordinary(Builds *builds, const Instance *instance, const char *heuristic) {
    Error error;
    const TilePolicy *policy =
        tile_policy_for(builds->resources, instance->goal, instance->metric, heuristic, &error);
    if (!policy) {
        give_up(builds, &error);
        return;
    }
    bool going = true;
    for (int level = 0; going && level < policy->base.level_count; level++)
        going = build_heuristic(builds, &policy->levels[level], policy->base.named);
    if (going && !policy->base.named && instance->metric == METRIC_STM &&
        catalog_covers(instance->goal->shape))
        build_for_proofs(builds, instance->goal->shape);
}

/* Each level that fits in memory, a table at a time. */
static void build_labelled(Builds *builds, const Instance *instance, const char *heuristic) {
    Resources *resources = builds->resources;
    Error error;
    fail_memory(&error);
    LabelledPolicy *policy =
        heuristic ? labelled_policy_named(resources, instance->rules, heuristic, &error)
                  : labelled_policy_for(resources, instance->rules, instance->metric);
    if (!policy) {
        give_up(builds, &error);
        return;
    }
    bool going = true;
    for (int level = 0; going && level < policy->base.level_count; level++) {
        if (isinf(policy->base.kind->price(&policy->base, &resources->tables, level))) continue;
        TableSpec specs[MAX_SELECTED];
        for (int i = 0, count = labelled_policy_specs(policy, level, specs); going && i < count;
             i++) {
            table_set_clear(&resources->tables);
            going = build(builds, specs[i]);
        }
    }
}

loyd_status loyd_table_build(loyd_solver *solver, loyd_callback *receive, void *context) {
    Builds builds = {.resources = solver_resources(solver), .receive = receive, .context = context};
    solver_monitor(solver, &builds.monitor);
    TileOptions options = solver->options.tile; /* borrows its text */
    options.notation = NOTATION_BLANK;
    if (!builds.resources) {
        deliver(&builds, NULL);
        return builds.highest;
    }
    Entry *sample = instance_sample(&options);
    Instance instance;
    Result *refusal = instance_open(&instance, &options, sample);
    if (refusal) {
        deliver(&builds, refusal);
    } else {
        resources_clear(builds.resources); /* a table in memory may have lost its file since */
        (instance.rules ? build_labelled : build_ordinary)(&builds, &instance, options.heuristic);
        instance_close(&instance);
    }
    entry_free(sample);
    return builds.highest;
}

loyd_status loyd_cube_table_build(loyd_solver *solver, loyd_callback *receive, void *context) {
    Builds builds = {.resources = solver_resources(solver), .receive = receive, .context = context};
    solver_monitor(solver, &builds.monitor);
    Error error;
    fail_memory(&error);
    bool going = builds.resources || give_up(&builds, &error);
    unsigned sizes = going ? prune_tables_to_build(&builds.resources->tables) : 0;
    for (int size = 0; going && size < PRUNE_TABLE_SIZES; size++) {
        if (!(sizes >> size & 1)) continue;
        resources_clear(builds.resources);
        going = build(&builds, prune_table_spec(size, solver->options.resources.portable));
    }
    if (going && sizes) {
        resources_clear(builds.resources);
        build(&builds, corner_table_spec());
    }
    return builds.highest;
}
