/* Each kind of table: what it costs, and how it gets into the table set. */
#include "table/table_spec.h"

#include <stdio.h>

#include "cube/ida/prune_table.h"
#include "table/table_set.h"
#include "tile/ida/automaton_table.h"
#include "tile/pdb/build.h"

/* Rough costs on a current core. Only their ratios to the cost of a node matter. */
static const double LOAD_SECONDS_A_BYTE = 0.4e-9;
static const double BUILD_SECONDS_AN_ENTRY = 4e-9;
static const double BUILD_SECONDS_A_COHORT = 1e-6;
static const double INDEX_SECONDS_A_COHORT = 0.1e-6;
static const double BUILD_SECONDS_A_WALK = 200e-9;
static const double BUILD_SECONDS_A_WALKING_STATE = 150e-9;
static const double BUILD_SECONDS_A_MTM_STATE = 35e-9;
static const double INDEX_SECONDS_A_MTM_TABLE = 1e-3;
static const double INDEX_SECONDS_AN_PRUNE_TABLE = 5e-3;

static const double PRUNE_TABLE_BUILD_BYTES = 10e6; /* beside its own */

/* A builder's context. A damaged file turns a load into a build, which takes more memory than was
 * quoted, so each builder asks for room again. */
typedef struct {
    const TableSet *tables;
    const void *content;
} Request;

static bool has_room(const TableSet *tables, double bytes, Error *error) {
    return table_set_allows(tables, tables->bytes + bytes, error);
}

static bool fetch(const TableSet *tables, LoadedTable *loaded, TableBuilder *build, Watch *watch,
                  Error *error) {
    return cache_fetch(tables->cache, loaded->table, build, &(Request){tables, loaded->content},
                       tables->budget.threads, &loaded->saved, watch, error);
}

static const Index *find_shared_index(const TableSet *tables, const TableSpec *spec) {
    for (const LoadedTable *loaded = tables->first; loaded; loaded = loaded->next) {
        const Database *database = loaded->content;
        if (loaded->kind == spec->kind && index_serves(&database->index, &spec->pattern))
            return &database->index;
    }
    return NULL;
}

static Cost cost_pattern(const TableSet *tables, const TableSpec *spec, bool cached) {
    double cohorts = index_estimate_cohorts(&spec->pattern);
    double entries = cohorts * order_count(cells_count(spec->pattern.cells));
    double held = index_estimate_bytes(cohorts) + entries / 8;
    Cost cost = {entries / 8 * LOAD_SECONDS_A_BYTE, held, held};
    if (!find_shared_index(tables, spec)) cost.seconds += cohorts * INDEX_SECONDS_A_COHORT;
    if (cached) return cost;
    cost.peak = index_estimate_bytes(cohorts) + build_estimate_bytes(&spec->pattern, cohorts);
    cost.seconds += cohorts * BUILD_SECONDS_A_COHORT +
                    entries * BUILD_SECONDS_AN_ENTRY / tables->budget.threads;
    return cost;
}

static bool build_pattern(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    const Index *index = &((const Database *)request->content)->index;
    return has_room(request->tables, build_estimate_bytes(&index->pattern, index->cohort_count),
                    error) &&
           build_table(index, request->tables->budget.threads, table, watch, error);
}

static bool fill_pattern(TableSet *tables, LoadedTable *loaded, const TableSpec *spec, Watch *watch,
                         Error *error) {
    Database *database = loaded->content =
        database_new(&spec->pattern, find_shared_index(tables, spec));
    if (!database) return fail_memory(error);
    loaded->table = &database->table;
    double bytes = (double)database->table.bytes;
    if (!database->index.shared) bytes += index_estimate_bytes(database->index.cohort_count);
    if (!has_room(tables, bytes, error) || !fetch(tables, loaded, build_pattern, watch, error))
        return false;
    tables->bytes += bytes;
    return true;
}

static void free_pattern(void *content) {
    database_free(content);
}

TableSpec pattern_spec(const Pattern *pattern) {
    static const TableKind kind = {cost_pattern, fill_pattern, free_pattern};
    TableSpec spec = {&kind, .pattern = *pattern};
    pattern_name(pattern, spec.name, sizeof spec.name);
    return spec;
}

static Cost cost_walking(const TableSet *tables, const TableSpec *spec, bool cached) {
    (void)tables;
    WalkingStateSize size = walking_state_size(spec->axis);
    double held = walking_bytes(spec->axis, size);
    return (Cost){(double)size.count *
                      (cached ? LOAD_SECONDS_A_BYTE : BUILD_SECONDS_A_WALKING_STATE),
                  held, held};
}

static bool fill_walking(TableSet *tables, LoadedTable *loaded, const TableSpec *spec, Watch *watch,
                         Error *error) {
    WalkingStateSize size = walking_state_size(spec->axis);
    double bytes = walking_bytes(spec->axis, size);
    if (!has_room(tables, bytes, error)) return false;
    Walking *walking = loaded->content = size.count ? walking_new(spec->axis) : NULL;
    if (!walking) return fail_memory(error);
    loaded->table = &walking->table;
    if (!cache_fetch(tables->cache, loaded->table, walking_build, &walking->index,
                     tables->budget.threads, &loaded->saved, watch, error))
        return false;
    walking_link(walking);
    tables->bytes += bytes;
    return true;
}

static void free_walking(void *content) {
    walking_free(content);
}

TableSpec walking_spec(WalkingAxis axis) {
    static const TableKind kind = {cost_walking, fill_walking, free_walking};
    TableSpec spec = {&kind, .axis = axis};
    walking_name(axis, spec.name, sizeof spec.name);
    return spec;
}

static Cost cost_mtm_table(const TableSet *tables, const TableSpec *spec, bool cached) {
    double mtm_states = colouring_states(&spec->colouring);
    double held = MTM_TABLE_INDEX_BYTES + mtm_states / 8;
    Cost cost = {INDEX_SECONDS_A_MTM_TABLE + mtm_states / 8 * LOAD_SECONDS_A_BYTE, held, held};
    if (cached) return cost;
    Shape shape = spec->colouring.shape;
    int lines = (shape.width + shape.height) / 2;
    cost.peak = MTM_TABLE_INDEX_BYTES + MTM_TABLE_BUILD_COPIES * mtm_states / 8;
    cost.seconds += mtm_states * BUILD_SECONDS_A_MTM_STATE /
                    (tables->budget.threads < lines ? tables->budget.threads : lines);
    return cost;
}

static bool build_mtm_table(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    return has_room(request->tables,
                    MTM_TABLE_INDEX_BYTES + MTM_TABLE_BUILD_COPIES * (double)table->bytes, error) &&
           mtm_table_build(request->content, request->tables->budget.threads, table, watch, error);
}

static bool fill_mtm_table(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                           Watch *watch, Error *error) {
    MtmTable *mtm_table = loaded->content = mtm_table_new(&spec->colouring);
    if (!mtm_table) return fail_memory(error);
    loaded->table = &mtm_table->table;
    double bytes = cost_mtm_table(tables, spec, true).held;
    if (!has_room(tables, bytes, error) || !fetch(tables, loaded, build_mtm_table, watch, error))
        return false;
    tables->bytes += bytes;
    return true;
}

static void free_mtm_table(void *content) {
    mtm_table_free(content);
}

TableSpec mtm_table_spec(const Colouring *colouring) {
    static const TableKind kind = {cost_mtm_table, fill_mtm_table, free_mtm_table};
    TableSpec spec = {&kind, .colouring = *colouring};
    colouring_name(colouring, spec.name, sizeof spec.name);
    return spec;
}

static Cost cost_automaton_table(const TableSet *tables, const TableSpec *spec, bool cached) {
    (void)tables;
    double walks =
        automaton_estimate_walks(spec->automaton_table.shape, spec->automaton_table.depth);
    double held = walks * AUTOMATON_TABLE_BYTES_A_WALK;
    if (cached) return (Cost){held * LOAD_SECONDS_A_BYTE, held, held};
    return (Cost){walks * BUILD_SECONDS_A_WALK, held, walks * AUTOMATON_TABLE_BUILD_BYTES_A_WALK};
}

static bool build_automaton_table(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    const AutomatonTable *automaton_table = request->content;
    double walks = automaton_estimate_walks(automaton_table->shape, automaton_table->depth);
    return has_room(request->tables, walks * AUTOMATON_TABLE_BUILD_BYTES_A_WALK, error) &&
           automaton_table_build(automaton_table, table, watch, error);
}

/* A shallow one is quicker to make than to load. */
static bool fill_automaton_table(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                                 Watch *watch, Error *error) {
    AutomatonTable *automaton_table = loaded->content =
        automaton_table_new(spec->automaton_table.shape, spec->automaton_table.depth);
    if (!automaton_table) return fail_memory(error);
    loaded->table = &automaton_table->table;
    bool filled = automaton_table->depth <= SHALLOW_PRUNING
                      ? automaton_table_build(automaton_table, loaded->table, watch, error)
                      : fetch(tables, loaded, build_automaton_table, watch, error);
    if (!filled) return false;
    automaton_table_link(automaton_table);
    tables->bytes += (double)automaton_table->table.bytes;
    return true;
}

static void free_automaton_table(void *content) {
    automaton_table_free(content);
}

TableSpec automaton_table_spec(Shape shape, int depth) {
    static const TableKind kind = {cost_automaton_table, fill_automaton_table,
                                   free_automaton_table};
    TableSpec spec = {&kind, .automaton_table = {shape, depth}};
    automaton_table_name(shape, depth, spec.name, sizeof spec.name);
    return spec;
}

static Cost cost_prune_table(const TableSet *tables, const TableSpec *spec, bool cached) {
    PruneTableFacts facts = prune_table_facts(spec->prune_table.tier);
    Cost cost = {INDEX_SECONDS_AN_PRUNE_TABLE + facts.bytes * LOAD_SECONDS_A_BYTE, facts.bytes,
                 facts.bytes};
    if (cached) return cost;
    cost.peak += PRUNE_TABLE_BUILD_BYTES;
    cost.seconds += facts.build_seconds / tables->budget.threads;
    return cost;
}

static bool build_prune_table(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    return has_room(request->tables, (double)table->bytes + PRUNE_TABLE_BUILD_BYTES, error) &&
           prune_table_build(request->content, request->tables->budget.threads, table, watch,
                             error);
}

static bool fill_prune_table(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                             Watch *watch, Error *error) {
    double bytes = prune_table_facts(spec->prune_table.tier).bytes;
    if (!has_room(tables, bytes, error)) return false;
    PruneTable *prune_table = loaded->content =
        prune_table_new(spec->prune_table.tier, spec->prune_table.portable);
    if (!prune_table) return fail_memory(error);
    loaded->table = prune_table_data(prune_table);
    if (!fetch(tables, loaded, build_prune_table, watch, error)) return false;
    tables->bytes += bytes;
    return true;
}

static void free_prune_table(void *content) {
    prune_table_free(content);
}

TableSpec prune_table_spec(int tier, bool portable) {
    static const TableKind kind = {cost_prune_table, fill_prune_table, free_prune_table};
    TableSpec spec = {&kind, .prune_table = {tier, portable}};
    snprintf(spec.name, sizeof spec.name, "%s", prune_table_facts(tier).name);
    return spec;
}
