#include "tile/solve/tile_tables.h"

#include <string.h>

#include "tile/pdb/build.h"

/* Rough costs on a current core. Only their ratios to the cost of a node matter. */
static const double BUILD_SECONDS_AN_ENTRY = 4e-9;
static const double BUILD_SECONDS_A_COHORT = 1e-6;
static const double INDEX_SECONDS_A_COHORT = 0.1e-6;
static const double BUILD_SECONDS_A_WALK = 200e-9;
static const double BUILD_SECONDS_A_WALKING_STATE = 150e-9;
static const double BUILD_SECONDS_A_MTM_STATE = 35e-9;
static const double INDEX_SECONDS_A_MTM_TABLE = 1e-3;

/* What one is a table of. */
typedef union {
    Pattern pattern;
    WalkingAxis axis;
    Colouring colouring;
    struct {
        Shape shape;
        int depth;
    } automaton;
} Key;

_Static_assert(sizeof(Key) <= TABLE_KEY_BYTES, "a spec holds its key");

static TableSpec spec_of(const TableKind *kind, Key key) {
    TableSpec spec = {.kind = kind};
    memcpy(spec.key, &key, sizeof key);
    return spec;
}

static Key key_of(const TableSpec *spec) {
    Key key;
    memcpy(&key, spec->key, sizeof key);
    return key;
}

/* ---- Pattern databases ---- */

static const Index *find_shared_index(const TableSet *tables, const TableSpec *spec) {
    Pattern pattern = key_of(spec).pattern;
    for (const LoadedTable *loaded = tables->first; loaded; loaded = loaded->next) {
        const Database *database = loaded->content;
        if (loaded->kind == spec->kind && index_serves(&database->index, &pattern))
            return &database->index;
    }
    return NULL;
}

static BuildCost cost_pattern(const TableSet *tables, const TableSpec *spec, bool cached) {
    Pattern pattern = key_of(spec).pattern;
    double cohorts = index_estimate_cohorts(&pattern);
    double entries = cohorts * order_count(cells_count(pattern.cells));
    double held = index_estimate_bytes(cohorts) + entries / 8;
    BuildCost cost = {entries / 8 * LOAD_SECONDS_A_BYTE, held, held};
    if (!find_shared_index(tables, spec)) cost.seconds += cohorts * INDEX_SECONDS_A_COHORT;
    if (cached) return cost;
    cost.peak = index_estimate_bytes(cohorts) + build_estimate_bytes(&pattern, cohorts);
    cost.seconds += cohorts * BUILD_SECONDS_A_COHORT +
                    entries * BUILD_SECONDS_AN_ENTRY / tables->budget.threads;
    return cost;
}

static bool open_pattern(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                         Monitor *monitor, Error *error) {
    Pattern pattern = key_of(spec).pattern;
    const Index *shared = find_shared_index(tables, spec);
    Database *database = loaded->content = database_new(&pattern, shared);
    if (!database) return fail_memory(error);
    loaded->table = &database->table;
    double cohorts = database->index.cohort_count;
    BuildCost cost = {.held = (double)database->table.bytes +
                              (shared ? 0 : index_estimate_bytes(cohorts)),
                      .peak = build_estimate_bytes(&pattern, cohorts)};
    return table_set_fill(tables, loaded, cost, monitor, error);
}

static bool build_pattern(void *content, int threads, Table *table, Monitor *monitor,
                          Error *error) {
    return build_table(&((Database *)content)->index, threads, table, monitor, error);
}

static void free_pattern(void *content) {
    database_free(content);
}

TableSpec pattern_spec(const Pattern *pattern) {
    static const TableKind kind = {cost_pattern, open_pattern, build_pattern, free_pattern};
    TableSpec spec = spec_of(&kind, (Key){.pattern = *pattern});
    pattern_name(pattern, spec.name, sizeof spec.name);
    return spec;
}

/* ---- Walking distances ---- */

static BuildCost cost_walking(const TableSet *tables, const TableSpec *spec, bool cached) {
    (void)tables;
    WalkingStateSize size = walking_state_size(key_of(spec).axis);
    double held = walking_bytes(key_of(spec).axis, size);
    return (BuildCost){(double)size.count *
                           (cached ? LOAD_SECONDS_A_BYTE : BUILD_SECONDS_A_WALKING_STATE),
                       held, held};
}

/* Its index alone may be too large, so that is checked first. */
static bool open_walking(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                         Monitor *monitor, Error *error) {
    BuildCost cost = cost_walking(tables, spec, false);
    if (!table_set_allows(tables, tables->bytes + cost.held, error)) return false;
    Walking *walking = loaded->content = cost.seconds > 0 ? walking_new(key_of(spec).axis) : NULL;
    if (!walking) return fail_memory(error);
    loaded->table = &walking->table;
    if (!table_set_fill(tables, loaded, cost, monitor, error)) return false;
    walking_link(walking);
    return true;
}

static bool build_walking(void *content, int threads, Table *table, Monitor *monitor,
                          Error *error) {
    (void)threads;
    return walking_build(&((Walking *)content)->index, table, monitor, error);
}

static void free_walking(void *content) {
    walking_free(content);
}

TableSpec walking_spec(WalkingAxis axis) {
    static const TableKind kind = {cost_walking, open_walking, build_walking, free_walking};
    TableSpec spec = spec_of(&kind, (Key){.axis = axis});
    walking_name(axis, spec.name, sizeof spec.name);
    return spec;
}

/* ---- Tables for the multi-tile metric ---- */

static BuildCost cost_mtm_table(const TableSet *tables, const TableSpec *spec, bool cached) {
    Colouring colouring = key_of(spec).colouring;
    double states = colouring_states(&colouring);
    double held = MTM_TABLE_INDEX_BYTES + states / 8;
    BuildCost cost = {INDEX_SECONDS_A_MTM_TABLE + states / 8 * LOAD_SECONDS_A_BYTE, held, held};
    if (cached) return cost;
    Shape shape = colouring.shape;
    int lines = (shape.width + shape.height) / 2;
    cost.peak = MTM_TABLE_INDEX_BYTES + MTM_TABLE_BUILD_COPIES * states / 8;
    cost.seconds += states * BUILD_SECONDS_A_MTM_STATE /
                    (tables->budget.threads < lines ? tables->budget.threads : lines);
    return cost;
}

static bool open_mtm_table(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                           Monitor *monitor, Error *error) {
    Colouring colouring = key_of(spec).colouring;
    MtmTable *mtm_table = loaded->content = mtm_table_new(&colouring);
    if (!mtm_table) return fail_memory(error);
    loaded->table = &mtm_table->table;
    return table_set_fill(tables, loaded, cost_mtm_table(tables, spec, false), monitor, error);
}

static bool build_mtm_table(void *content, int threads, Table *table, Monitor *monitor,
                            Error *error) {
    return mtm_table_build(content, threads, table, monitor, error);
}

static void free_mtm_table(void *content) {
    mtm_table_free(content);
}

TableSpec mtm_table_spec(const Colouring *colouring) {
    static const TableKind kind = {cost_mtm_table, open_mtm_table, build_mtm_table, free_mtm_table};
    TableSpec spec = spec_of(&kind, (Key){.colouring = *colouring});
    colouring_name(colouring, spec.name, sizeof spec.name);
    return spec;
}

/* ---- Move automata ---- */

static BuildCost cost_automaton(const TableSet *tables, const TableSpec *spec, bool cached) {
    (void)tables;
    Key key = key_of(spec);
    double walks = automaton_estimate_walks(key.automaton.shape, key.automaton.depth);
    double held = walks * AUTOMATON_TABLE_BYTES_A_WALK;
    if (cached) return (BuildCost){held * LOAD_SECONDS_A_BYTE, held, held};
    return (BuildCost){walks * BUILD_SECONDS_A_WALK, held,
                       walks * AUTOMATON_TABLE_BUILD_BYTES_A_WALK};
}

/* A shallow one is quicker to make than to load. The size of either is known only afterward. */
static bool open_automaton(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                           Monitor *monitor, Error *error) {
    Key key = key_of(spec);
    AutomatonTable *automaton = loaded->content =
        automaton_table_new(key.automaton.shape, key.automaton.depth);
    if (!automaton) return fail_memory(error);
    loaded->table = &automaton->table;
    BuildCost cost = {.peak = cost_automaton(tables, spec, false).peak};
    bool filled = automaton->depth <= SHALLOW_PRUNING
                      ? automaton_table_build(automaton, loaded->table, monitor, error)
                      : table_set_fill(tables, loaded, cost, monitor, error);
    if (!filled) return false;
    automaton_table_link(automaton);
    tables->bytes += (double)automaton->table.bytes;
    return true;
}

static bool build_automaton(void *content, int threads, Table *table, Monitor *monitor,
                            Error *error) {
    (void)threads;
    return automaton_table_build(content, table, monitor, error);
}

static void free_automaton(void *content) {
    automaton_table_free(content);
}

TableSpec automaton_table_spec(Shape shape, int depth) {
    static const TableKind kind = {cost_automaton, open_automaton, build_automaton, free_automaton};
    TableSpec spec = spec_of(&kind, (Key){.automaton = {shape, depth}});
    automaton_table_name(shape, depth, spec.name, sizeof spec.name);
    return spec;
}

TableCost automaton_cost(const TableSet *tables, Shape shape, int depth) {
    TableSpec spec = automaton_table_spec(shape, depth);
    return table_set_cost(tables, &spec, 1);
}

/* ---- A heuristic's tables ---- */

static int mtm_table_specs(const Heuristic *heuristic, TableSpec *specs) {
    int count = 0;
    for (int i = 0; i < heuristic->term_count; i++) {
        for (SlideAxis last = ROWS; last < SLIDE_AXES && heuristic->terms[i].kind == TERM_COLOURS;
             last++) {
            MtmLookup mtm_lookup = mtm_lookup_of(heuristic, &heuristic->terms[i], last);
            specs[count] = mtm_table_spec(&mtm_lookup.colouring);
            int same = 0;
            while (strcmp(specs[same].name, specs[count].name) != 0) same++;
            count += same == count;
        }
    }
    return count;
}

int heuristic_specs(const Heuristic *heuristic, TableSpec specs[MAX_TABLE_SPECS]) {
    if (heuristic_metric(heuristic) == METRIC_MTM) return mtm_table_specs(heuristic, specs);
    Pattern patterns[MAX_PATTERNS];
    WalkingAxis axes[WALKING_LOOKUPS];
    int count = heuristic_patterns(heuristic, patterns);
    for (int i = 0; i < count; i++) specs[i] = pattern_spec(&patterns[i]);
    int axis_count = heuristic_axes(heuristic, axes);
    for (int i = 0; i < axis_count; i++) specs[count++] = walking_spec(axes[i]);
    return count;
}

TableCost heuristic_cost(const TableSet *tables, const Heuristic *heuristic) {
    TableSpec specs[MAX_TABLE_SPECS];
    return table_set_cost(tables, specs, heuristic_specs(heuristic, specs));
}
