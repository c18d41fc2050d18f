/* Each kind of table: what it costs, and how it gets onto the shelf. */
#include "solver/tables/table_spec.h"

#include <stdio.h>

#include "cube/prune_table.h"
#include "pdb/build.h"
#include "search/ida/automaton_table.h"
#include "solver/tables/table_set.h"

/* Rough costs on a current core. Only their ratios to the cost of a node matter. */
static const double LOAD_SECONDS_A_BYTE = 0.4e-9;
static const double BUILD_SECONDS_AN_ENTRY = 4e-9;
static const double BUILD_SECONDS_A_COHORT = 1e-6;
static const double INDEX_SECONDS_A_COHORT = 0.1e-6;
static const double BUILD_SECONDS_A_WALK = 200e-9;
static const double BUILD_SECONDS_A_CENSUS = 150e-9;
static const double BUILD_SECONDS_A_TRACK = 35e-9;
static const double INDEX_SECONDS_A_CHART = 1e-3;
static const double INDEX_SECONDS_AN_ATLAS = 5e-3;

static const double ATLAS_BUILD_BYTES = 10e6; /* beside its own */

/* A builder's context. A damaged file turns a load into a build, which takes more memory than was
 * quoted, so each builder asks for room again. */
typedef struct {
    const Shelf *shelf;
    const void *content;
} Request;

static bool has_room(const Shelf *shelf, double bytes, Error *error) {
    return shelf_allows(shelf, shelf->bytes + bytes, error);
}

static bool fetch(const Shelf *shelf, Shelved *shelved, TableBuilder *build, Watch *watch,
                  Error *error) {
    return cache_fetch(shelf->cache, shelved->table, build, &(Request){shelf, shelved->content},
                       shelf->budget.threads, &shelved->saved, watch, error);
}

static const Index *find_lender(const Shelf *shelf, const Need *need) {
    for (const Shelved *shelved = shelf->first; shelved; shelved = shelved->next) {
        const Database *database = shelved->content;
        if (shelved->kind == need->kind && index_serves(&database->index, &need->pattern))
            return &database->index;
    }
    return NULL;
}

static Cost cost_pattern(const Shelf *shelf, const Need *need, bool cached) {
    double cohorts = index_estimate_cohorts(&need->pattern);
    double entries = cohorts * order_count(cells_count(need->pattern.cells));
    double held = index_estimate_bytes(cohorts) + entries / 8;
    Cost cost = {entries / 8 * LOAD_SECONDS_A_BYTE, held, held};
    if (!find_lender(shelf, need)) cost.seconds += cohorts * INDEX_SECONDS_A_COHORT;
    if (cached) return cost;
    cost.peak = index_estimate_bytes(cohorts) + build_estimate_bytes(&need->pattern, cohorts);
    cost.seconds +=
        cohorts * BUILD_SECONDS_A_COHORT + entries * BUILD_SECONDS_AN_ENTRY / shelf->budget.threads;
    return cost;
}

static bool build_pattern(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    const Index *index = &((const Database *)request->content)->index;
    return has_room(request->shelf, build_estimate_bytes(&index->pattern, index->cohort_count),
                    error) &&
           build_table(index, request->shelf->budget.threads, table, watch, error);
}

static bool fill_pattern(Shelf *shelf, Shelved *shelved, const Need *need, Watch *watch,
                         Error *error) {
    Database *database = shelved->content = database_new(&need->pattern, find_lender(shelf, need));
    if (!database) return fail_memory(error);
    shelved->table = &database->table;
    double bytes = (double)database->table.bytes;
    if (!database->index.borrowed) bytes += index_estimate_bytes(database->index.cohort_count);
    if (!has_room(shelf, bytes, error) || !fetch(shelf, shelved, build_pattern, watch, error))
        return false;
    shelf->bytes += bytes;
    return true;
}

static void free_pattern(void *content) {
    database_free(content);
}

Need need_pattern(const Pattern *pattern) {
    static const TableKind kind = {cost_pattern, fill_pattern, free_pattern};
    Need need = {&kind, .pattern = *pattern};
    pattern_name(pattern, need.name, sizeof need.name);
    return need;
}

static Cost cost_walking(const Shelf *shelf, const Need *need, bool cached) {
    (void)shelf;
    CensusSize size = census_size(need->axis);
    double held = walking_bytes(need->axis, size);
    return (Cost){(double)size.count * (cached ? LOAD_SECONDS_A_BYTE : BUILD_SECONDS_A_CENSUS),
                  held, held};
}

static bool fill_walking(Shelf *shelf, Shelved *shelved, const Need *need, Watch *watch,
                         Error *error) {
    CensusSize size = census_size(need->axis);
    double bytes = walking_bytes(need->axis, size);
    if (!has_room(shelf, bytes, error)) return false;
    Walking *walking = shelved->content = size.count ? walking_new(need->axis) : NULL;
    if (!walking) return fail_memory(error);
    shelved->table = &walking->table;
    if (!cache_fetch(shelf->cache, shelved->table, walking_build, &walking->index,
                     shelf->budget.threads, &shelved->saved, watch, error))
        return false;
    walking_link(walking);
    shelf->bytes += bytes;
    return true;
}

static void free_walking(void *content) {
    walking_free(content);
}

Need need_walking(Axis axis) {
    static const TableKind kind = {cost_walking, fill_walking, free_walking};
    Need need = {&kind, .axis = axis};
    walking_name(axis, need.name, sizeof need.name);
    return need;
}

static Cost cost_chart(const Shelf *shelf, const Need *need, bool cached) {
    double tracks = colouring_tracks(&need->colouring);
    double held = CHART_INDEX_BYTES + tracks / 8;
    Cost cost = {INDEX_SECONDS_A_CHART + tracks / 8 * LOAD_SECONDS_A_BYTE, held, held};
    if (cached) return cost;
    Shape shape = need->colouring.shape;
    int lines = (shape.width + shape.height) / 2;
    cost.peak = CHART_INDEX_BYTES + CHART_BUILD_COPIES * tracks / 8;
    cost.seconds += tracks * BUILD_SECONDS_A_TRACK /
                    (shelf->budget.threads < lines ? shelf->budget.threads : lines);
    return cost;
}

static bool build_chart(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    return has_room(request->shelf, CHART_INDEX_BYTES + CHART_BUILD_COPIES * (double)table->bytes,
                    error) &&
           chart_build(request->content, request->shelf->budget.threads, table, watch, error);
}

static bool fill_chart(Shelf *shelf, Shelved *shelved, const Need *need, Watch *watch,
                       Error *error) {
    Chart *chart = shelved->content = chart_new(&need->colouring);
    if (!chart) return fail_memory(error);
    shelved->table = &chart->table;
    double bytes = cost_chart(shelf, need, true).held;
    if (!has_room(shelf, bytes, error) || !fetch(shelf, shelved, build_chart, watch, error))
        return false;
    shelf->bytes += bytes;
    return true;
}

static void free_chart(void *content) {
    chart_free(content);
}

Need need_chart(const Colouring *colouring) {
    static const TableKind kind = {cost_chart, fill_chart, free_chart};
    Need need = {&kind, .colouring = *colouring};
    colouring_name(colouring, need.name, sizeof need.name);
    return need;
}

static Cost cost_pruner(const Shelf *shelf, const Need *need, bool cached) {
    (void)shelf;
    double walks = automaton_estimate_walks(need->pruner.shape, need->pruner.depth);
    double held = walks * PRUNER_BYTES_A_WALK;
    if (cached) return (Cost){held * LOAD_SECONDS_A_BYTE, held, held};
    return (Cost){walks * BUILD_SECONDS_A_WALK, held, walks * PRUNER_BUILD_BYTES_A_WALK};
}

static bool build_pruner(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    const Pruner *pruner = request->content;
    double walks = automaton_estimate_walks(pruner->shape, pruner->depth);
    return has_room(request->shelf, walks * PRUNER_BUILD_BYTES_A_WALK, error) &&
           pruner_build(pruner, table, watch, error);
}

/* A shallow one is quicker to make than to load. */
static bool fill_pruner(Shelf *shelf, Shelved *shelved, const Need *need, Watch *watch,
                        Error *error) {
    Pruner *pruner = shelved->content = pruner_new(need->pruner.shape, need->pruner.depth);
    if (!pruner) return fail_memory(error);
    shelved->table = &pruner->table;
    bool filled = pruner->depth <= SHALLOW_PRUNING
                      ? pruner_build(pruner, shelved->table, watch, error)
                      : fetch(shelf, shelved, build_pruner, watch, error);
    if (!filled) return false;
    pruner_link(pruner);
    shelf->bytes += (double)pruner->table.bytes;
    return true;
}

static void free_pruner(void *content) {
    pruner_free(content);
}

Need need_pruner(Shape shape, int depth) {
    static const TableKind kind = {cost_pruner, fill_pruner, free_pruner};
    Need need = {&kind, .pruner = {shape, depth}};
    pruner_name(shape, depth, need.name, sizeof need.name);
    return need;
}

static Cost cost_atlas(const Shelf *shelf, const Need *need, bool cached) {
    AtlasFacts facts = atlas_facts(need->atlas.tier);
    Cost cost = {INDEX_SECONDS_AN_ATLAS + facts.bytes * LOAD_SECONDS_A_BYTE, facts.bytes,
                 facts.bytes};
    if (cached) return cost;
    cost.peak += ATLAS_BUILD_BYTES;
    cost.seconds += facts.build_seconds / shelf->budget.threads;
    return cost;
}

static bool build_atlas(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    return has_room(request->shelf, (double)table->bytes + ATLAS_BUILD_BYTES, error) &&
           atlas_build(request->content, request->shelf->budget.threads, table, watch, error);
}

static bool fill_atlas(Shelf *shelf, Shelved *shelved, const Need *need, Watch *watch,
                       Error *error) {
    double bytes = atlas_facts(need->atlas.tier).bytes;
    if (!has_room(shelf, bytes, error)) return false;
    Atlas *atlas = shelved->content = atlas_new(need->atlas.tier, need->atlas.portable);
    if (!atlas) return fail_memory(error);
    shelved->table = atlas_table(atlas);
    if (!fetch(shelf, shelved, build_atlas, watch, error)) return false;
    shelf->bytes += bytes;
    return true;
}

static void free_atlas(void *content) {
    atlas_free(content);
}

Need need_atlas(int tier, bool portable) {
    static const TableKind kind = {cost_atlas, fill_atlas, free_atlas};
    Need need = {&kind, .atlas = {tier, portable}};
    snprintf(need.name, sizeof need.name, "%s", atlas_facts(tier).name);
    return need;
}
