#include "cube/solve/cube_policy.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cube/ida/ida.h"
#include "cube/ida/prune_table_build.h"
#include "os/clock.h"

static const double INDEX_SECONDS = 15e-3, CORNER_BUILD_SECONDS = 0.4;

/* The least ratio of the bytes of two tables that are built ahead of need. */
static const double SIZES_APART = 4;

/* ---- Pruning tables as a kind of table. The key is the size, and whether it is portable. ---- */

static BuildCost cost_table(const TableSet *tables, const TableSpec *spec, bool cached) {
    PruneTableFacts facts = prune_table_facts(spec->key[0]);
    BuildCost cost = {INDEX_SECONDS + facts.bytes * LOAD_SECONDS_A_BYTE, facts.bytes, facts.bytes};
    if (cached) return cost;
    cost.peak += facts.build_bytes + facts.thread_bytes * tables->budget.threads;
    cost.seconds += facts.build_seconds / tables->budget.threads;
    return cost;
}

static bool open_table(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                       Monitor *monitor, Error *error) {
    loaded->content = prune_table_new(spec->key[0], spec->key[1]);
    if (!loaded->content) return fail_memory(error);
    loaded->table = &((PruneTable *)loaded->content)->table;
    BuildCost cost = cost_table(tables, spec, false);
    cost.peak -= sizeof(PruneTable);
    return table_set_fill(tables, loaded, cost, monitor, error);
}

static bool build_table(void *content, int threads, Table *table, Monitor *monitor, Error *error) {
    return prune_table_build(content, threads, table, monitor, error);
}

static void free_table(void *content) {
    prune_table_free(content);
}

TableSpec prune_table_spec(int size, bool portable) {
    static const TableKind kind = {cost_table, open_table, build_table, free_table};
    TableSpec spec = {&kind, .key = {(unsigned char)size, portable}};
    snprintf(spec.name, sizeof spec.name, "%s", prune_table_facts(size).name);
    return spec;
}

/* ---- The corners' table as another ---- */

static BuildCost cost_corners(const TableSet *tables, const TableSpec *spec, bool cached) {
    (void)tables;
    (void)spec;
    double bytes = CORNER_TABLE_BYTES + sizeof(CornerTable);
    return (BuildCost){INDEX_SECONDS + (cached ? 0 : CORNER_BUILD_SECONDS), bytes, bytes};
}

static bool open_corners(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                         Monitor *monitor, Error *error) {
    loaded->content = corner_table_new();
    if (!loaded->content) return fail_memory(error);
    loaded->table = &((CornerTable *)loaded->content)->table;
    return table_set_fill(tables, loaded, cost_corners(tables, spec, false), monitor, error);
}

static bool build_corners(void *content, int threads, Table *table, Monitor *monitor,
                          Error *error) {
    (void)threads;
    return corner_table_build(content, table, monitor, error);
}

static void free_corners(void *content) {
    corner_table_free(content);
}

TableSpec corner_table_spec(void) {
    static const TableKind kind = {cost_corners, open_corners, build_corners, free_corners};
    return (TableSpec){&kind, .name = CORNER_TABLE_NAME};
}

/* ---- The policy ---- */

static TableCost size_cost(const TableSet *tables, int size) {
    TableSpec spec = prune_table_spec(size, false);
    return table_set_cost(tables, &spec, 1);
}

static double bytes_with_two_phase(const TableSet *tables, int size) {
    return size_cost(tables, size).alone + (double)two_phase_bytes(TWO_PHASE_LARGE);
}

static bool prune_table_fits(const TableSet *tables, int size) {
    return bytes_with_two_phase(tables, size) <= tables->budget.table_bytes;
}

unsigned prune_tables_to_build(const TableSet *tables) {
    unsigned sizes = 0;
    double most = INFINITY;
    for (int size = PRUNE_TABLE_SIZES; size--;) {
        double bytes = prune_table_facts(size).bytes;
        if ((size && bytes > most) || !prune_table_fits(tables, size)) continue;
        sizes |= 1U << size;
        most = bytes / SIZES_APART;
    }
    return sizes;
}

static double price(TablePolicy *policy, const TableSet *tables, int level) {
    policy->cached[level] = cache_has(tables->cache, prune_table_facts(level - 1).name);
    return prune_table_fits(tables, level - 1) ? size_cost(tables, level - 1).seconds : INFINITY;
}

static bool load(TablePolicy *policy, Resources *resources, int level, Monitor *monitor,
                 Error *error) {
    if (level == 0) return true;
    TableSet *tables = &resources->tables;
    if (!table_set_allows(tables, bytes_with_two_phase(tables, level - 1), error)) return false;
    if (size_cost(tables, level - 1).more > resources_spare_bytes(resources))
        resources_drop_tables(resources);
    const LoadedTable *loaded =
        table_set_fetch(tables, prune_table_spec(level - 1, resources->portable), monitor, error);
    if (loaded) ((CubePolicy *)policy)->prune_table = loaded->content;
    return loaded != NULL;
}

static void unload(TablePolicy *policy) {
    ((CubePolicy *)policy)->prune_table = NULL;
    ((CubePolicy *)policy)->corner_table = NULL;
}

static void shrink(TablePolicy *base) {
    CubePolicy *policy = (CubePolicy *)base;
    two_phase_free(policy->two_phase);
    policy->two_phase = NULL;
    base->bytes = 0;
}

static const PolicyKind KIND = {price, load, unload, shrink, .seconds_a_node = CUBE_SECONDS_A_NODE};

CubePolicy *cube_policy_for(Resources *resources) {
    for (TablePolicy *base = resources->policies; base; base = base->next)
        if (base->kind == &KIND) return (CubePolicy *)base;
    CubePolicy *policy = calloc(1, sizeof *policy);
    if (!policy) return NULL;
    policy->base.kind = &KIND;
    policy->base.level_count = 1 + PRUNE_TABLE_SIZES;
    resources_add(resources, &policy->base);
    return policy;
}

void cube_policy_fetch_corners(CubePolicy *policy, Resources *resources, double seconds,
                               Monitor *monitor) {
    if (policy->corner_table) return;
    TableSpec spec = corner_table_spec();
    TableCost cost = table_set_cost(&resources->tables, &spec, 1);
    if (cost.seconds >= seconds || cost.more > resources_spare_bytes(resources)) return;
    double start = clock_now();
    Error error;
    const LoadedTable *loaded = table_set_fetch(&resources->tables, spec, monitor, &error);
    if (loaded) policy->corner_table = loaded->content;
    resources->setup_seconds += clock_now() - start;
}

/* Under a small cap they also take the room that is kept for other jobs and their searches. */
const TwoPhase *cube_policy_two_phase(CubePolicy *policy, Resources *resources, Error *error) {
    if (policy->two_phase) return policy->two_phase;
    const Budget *budget = &resources->tables.budget;
    TwoPhaseSize size = TWO_PHASE_LARGE;
    while (size < TWO_PHASE_SMALL && PROGRAM_BYTES + two_phase_bytes(size) > budget->memory) size++;
    double bytes = (double)two_phase_bytes(size);
    if (!budget_allows(budget, PROGRAM_BYTES + bytes, "the cube's smallest tables", error))
        return NULL;
    if (resources_spare_bytes(resources) < bytes) {
        resources_drop_tables(resources);
        resources_drop_workspaces(resources);
    }
    double start = clock_now();
    policy->two_phase = two_phase_new(size, budget->threads);
    resources->setup_seconds += clock_now() - start;
    if (policy->two_phase)
        policy->base.bytes = bytes;
    else
        fail_memory(error);
    return policy->two_phase;
}
