#include "solver/shelf.h"

#include <stdlib.h>

#include "pdb/build.h"

/* Rough costs on a current core. Only their ratios to the cost of a node matter. */
static const double LOAD_SECONDS_A_BYTE = 0.4e-9;
static const double BUILD_SECONDS_AN_ENTRY = 4e-9;
static const double BUILD_SECONDS_A_COHORT = 1e-6;
static const double INDEX_SECONDS_A_COHORT = 0.1e-6;
static const double BUILD_SECONDS_A_WALK = 200e-9;
static const double BUILD_SECONDS_A_CENSUS = 150e-9;

static const double MIB = 1 << 20;

bool shelf_init(Shelf *shelf, const Options *options) {
    *shelf = (Shelf){.budget = budget_of(options), .cache = cache_new(options->tables)};
    return shelf->cache != NULL;
}

static void shelved_free(Shelved *shelved) {
    database_free(shelved->database);
    walking_free(shelved->walking);
    pruner_free(shelved->pruner);
    free(shelved);
}

void shelf_clear(Shelf *shelf) {
    while (shelf->first) {
        Shelved *shelved = shelf->first;
        shelf->first = shelved->next;
        shelved_free(shelved);
    }
    shelf->bytes = 0;
}

void shelf_release(Shelf *shelf) {
    shelf_clear(shelf);
    cache_free(shelf->cache);
}

static const Shelved *find(const Shelf *shelf, const Pattern *pattern) {
    for (const Shelved *shelved = shelf->first; shelved; shelved = shelved->next)
        if (shelved->database && pattern_equal(&shelved->database->index.pattern, pattern))
            return shelved;
    return NULL;
}

static const Index *find_lender(const Shelf *shelf, const Pattern *pattern) {
    for (const Shelved *shelved = shelf->first; shelved; shelved = shelved->next)
        if (shelved->database && index_serves(&shelved->database->index, pattern))
            return &shelved->database->index;
    return NULL;
}

static const Shelved *find_walking(const Shelf *shelf, Axis axis) {
    for (const Shelved *shelved = shelf->first; shelved; shelved = shelved->next)
        if (shelved->walking && axis_equal(shelved->walking->index.axis, axis)) return shelved;
    return NULL;
}

static const Shelved *find_pruner(const Shelf *shelf, Shape shape, int depth) {
    for (const Shelved *shelved = shelf->first; shelved; shelved = shelved->next)
        if (shelved->pruner && shape_equal(shelved->pruner->shape, shape) &&
            shelved->pruner->depth == depth)
            return shelved;
    return NULL;
}

static size_t data_bytes(const Shelved *shelved) {
    return shelved ? shelved->table->bytes : 0;
}

size_t shelf_table_bytes(const Shelf *shelf, const Heuristic *heuristic) {
    Pattern patterns[MAX_PATTERNS];
    Axis axes[WALKERS];
    size_t bytes = 0;
    for (int i = heuristic_patterns(heuristic, patterns); i--;)
        bytes += data_bytes(find(shelf, &patterns[i]));
    for (int i = heuristic_axes(heuristic, axes); i--;)
        bytes += data_bytes(find_walking(shelf, axes[i]));
    return bytes;
}

/* Bytes of tables fetched one after another. */
typedef struct {
    double held, peak;
} Pile;

static void pile_add(Pile *pile, double held, double peak) {
    if (pile->held + peak > pile->peak) pile->peak = pile->held + peak;
    pile->held += held;
}

typedef struct {
    double seconds;
    Pile more, alone;
} Bill;

static void bill_pattern(Bill *bill, const Shelf *shelf, const Pattern *pattern) {
    char name[TABLE_NAME_SIZE];
    pattern_name(pattern, name, sizeof name);
    bool cached = cache_has(shelf->cache, name);
    double cohorts = index_estimate_cohorts(pattern);
    double entries = cohorts * order_count(cells_count(pattern->cells));
    double held = index_estimate_bytes(cohorts) + entries / 8;
    double peak =
        cached ? held : index_estimate_bytes(cohorts) + build_estimate_bytes(pattern, cohorts);
    pile_add(&bill->alone, held, peak);
    if (find(shelf, pattern)) return;
    pile_add(&bill->more, held, peak);
    bill->seconds += entries / 8 * LOAD_SECONDS_A_BYTE;
    if (!find_lender(shelf, pattern)) bill->seconds += cohorts * INDEX_SECONDS_A_COHORT;
    if (!cached)
        bill->seconds += cohorts * BUILD_SECONDS_A_COHORT +
                         entries * BUILD_SECONDS_AN_ENTRY / shelf->budget.threads;
}

static void bill_walking(Bill *bill, const Shelf *shelf, Axis axis) {
    CensusSize size = census_size(axis);
    double held = walking_bytes(axis, size);
    pile_add(&bill->alone, held, held);
    if (find_walking(shelf, axis)) return;
    pile_add(&bill->more, held, held);
    char name[TABLE_NAME_SIZE];
    walking_name(axis, name, sizeof name);
    bill->seconds += (double)size.count *
                     (cache_has(shelf->cache, name) ? LOAD_SECONDS_A_BYTE : BUILD_SECONDS_A_CENSUS);
}

Quote shelf_quote(const Shelf *shelf, const Heuristic *heuristic) {
    Bill bill = {0};
    Pattern patterns[MAX_PATTERNS];
    int count = heuristic_patterns(heuristic, patterns);
    for (int i = 0; i < count; i++) bill_pattern(&bill, shelf, &patterns[i]);
    Axis axes[WALKERS];
    count = heuristic_axes(heuristic, axes);
    for (int i = 0; i < count; i++) bill_walking(&bill, shelf, axes[i]);
    return (Quote){bill.seconds, bill.more.peak, bill.alone.peak};
}

Quote shelf_quote_pruner(const Shelf *shelf, Shape shape, int depth) {
    char name[TABLE_NAME_SIZE];
    pruner_name(shape, depth, name, sizeof name);
    bool cached = cache_has(shelf->cache, name);
    double walks = automaton_estimate_walks(shape, depth);
    double bytes = walks * (cached ? PRUNER_BYTES_A_WALK : PRUNER_BUILD_BYTES_A_WALK);
    if (find_pruner(shelf, shape, depth)) return (Quote){0, 0, bytes};
    return (Quote){cached ? bytes * LOAD_SECONDS_A_BYTE : walks * BUILD_SECONDS_A_WALK, bytes,
                   bytes};
}

bool shelf_allows(const Shelf *shelf, double bytes, Error *error) {
    if (bytes <= 0 || bytes <= shelf->budget.table_bytes) return true;
    double needed = budget_memory_for(&shelf->budget, bytes) / MIB;
    double unit = needed < 10 * 1024 ? 1 : 1024;
    return fail_input(
        error, "too-large", "the tables need about %.0f%c of memory, and --memory allows %.0fM",
        needed / unit + 0.5, unit > 1 ? 'G' : 'M', (double)shelf->budget.memory / MIB);
}

typedef struct {
    const Shelf *shelf;
    const Index *index;
    const Pruner *pruner;
} Request;

/* A damaged file turns a load into a build, which takes more memory than was quoted. */
static bool build(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    const Shelf *shelf = request->shelf;
    const Index *index = request->index;
    double bytes = build_estimate_bytes(&index->pattern, index->cohort_count);
    if (!shelf_allows(shelf, shelf->bytes + bytes, error)) return false;
    return build_table(index, shelf->budget.threads, table, watch, error);
}

static bool fill_pattern(Shelf *shelf, Shelved *shelved, const Pattern *pattern, Watch *watch,
                         Error *error) {
    Database *database = shelved->database = database_new(pattern, find_lender(shelf, pattern));
    if (!database) return fail_memory(error);
    shelved->table = &database->table;
    double bytes = (double)database->table.bytes;
    if (!database->index.borrowed) bytes += index_estimate_bytes(database->index.cohort_count);
    if (!shelf_allows(shelf, shelf->bytes + bytes, error)) return false;
    Request request = {shelf, .index = &database->index};
    if (!cache_fetch(shelf->cache, shelved->table, build, &request, shelf->budget.threads,
                     &shelved->saved, watch, error))
        return false;
    shelf->bytes += bytes;
    return true;
}

static bool fill_walking(Shelf *shelf, Shelved *shelved, Axis axis, Watch *watch, Error *error) {
    CensusSize size = census_size(axis);
    double bytes = walking_bytes(axis, size);
    if (!shelf_allows(shelf, shelf->bytes + bytes, error)) return false;
    Walking *walking = shelved->walking = size.count ? walking_new(axis) : NULL;
    if (!walking) return fail_memory(error);
    shelved->table = &walking->table;
    if (!cache_fetch(shelf->cache, shelved->table, walking_build, &walking->index,
                     shelf->budget.threads, &shelved->saved, watch, error))
        return false;
    walking_link(walking);
    shelf->bytes += bytes;
    return true;
}

static bool build_pruner(void *context, Table *table, Watch *watch, Error *error) {
    const Request *request = context;
    const Pruner *pruner = request->pruner;
    double bytes =
        automaton_estimate_walks(pruner->shape, pruner->depth) * PRUNER_BUILD_BYTES_A_WALK;
    return shelf_allows(request->shelf, request->shelf->bytes + bytes, error) &&
           pruner_build(pruner, table, watch, error);
}

/* A shallow one is quicker to make than to load, and small enough for the budget's reserve. */
static bool fill_pruner(Shelf *shelf, Shelved *shelved, Shape shape, int depth, Watch *watch,
                        Error *error) {
    Pruner *pruner = shelved->pruner = pruner_new(shape, depth);
    if (!pruner) return fail_memory(error);
    Table *table = shelved->table = &pruner->table;
    Request request = {shelf, .pruner = pruner};
    bool filled = depth <= SHALLOW_PRUNING
                      ? pruner_build(pruner, table, watch, error)
                      : cache_fetch(shelf->cache, table, build_pruner, &request,
                                    shelf->budget.threads, &shelved->saved, watch, error);
    if (!filled) return false;
    pruner_link(pruner);
    shelf->bytes += (double)table->bytes;
    return true;
}

static Shelved *shelved_new(Error *error) {
    Shelved *shelved = calloc(1, sizeof *shelved);
    if (!shelved) fail_memory(error);
    return shelved;
}

static const Shelved *keep_if(bool filled, Shelf *shelf, Shelved *shelved) {
    if (!filled) {
        shelved_free(shelved);
        return NULL;
    }
    shelved->next = shelf->first;
    return shelf->first = shelved;
}

const Shelved *shelf_fetch(Shelf *shelf, const Pattern *pattern, Watch *watch, Error *error) {
    const Shelved *found = find(shelf, pattern);
    Shelved *shelved = found ? NULL : shelved_new(error);
    if (!shelved) return found;
    return keep_if(fill_pattern(shelf, shelved, pattern, watch, error), shelf, shelved);
}

const Shelved *shelf_fetch_walking(Shelf *shelf, Axis axis, Watch *watch, Error *error) {
    const Shelved *found = find_walking(shelf, axis);
    Shelved *shelved = found ? NULL : shelved_new(error);
    if (!shelved) return found;
    return keep_if(fill_walking(shelf, shelved, axis, watch, error), shelf, shelved);
}

const Shelved *shelf_fetch_pruner(Shelf *shelf, Shape shape, int depth, Watch *watch,
                                  Error *error) {
    const Shelved *found = find_pruner(shelf, shape, depth);
    Shelved *shelved = found ? NULL : shelved_new(error);
    if (!shelved) return found;
    return keep_if(fill_pruner(shelf, shelved, shape, depth, watch, error), shelf, shelved);
}
