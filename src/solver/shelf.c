#include "solver/shelf.h"

#include <stdlib.h>

#include "pdb/build.h"

/* Rough costs on a current core. Only their ratios to the cost of a node matter. */
static const double LOAD_SECONDS_A_BYTE = 0.4e-9;
static const double BUILD_SECONDS_AN_ENTRY = 4e-9;
static const double BUILD_SECONDS_A_COHORT = 1e-6;
static const double INDEX_SECONDS_A_COHORT = 0.1e-6;

static const double MIB = 1 << 20;

bool shelf_init(Shelf *shelf, const Options *options) {
    *shelf = (Shelf){.budget = budget_of(options), .cache = cache_new(options->tables)};
    return shelf->cache != NULL;
}

void shelf_clear(Shelf *shelf) {
    while (shelf->first) {
        Shelved *shelved = shelf->first;
        shelf->first = shelved->next;
        database_free(shelved->database);
        free(shelved);
    }
    shelf->bytes = 0;
}

void shelf_release(Shelf *shelf) {
    shelf_clear(shelf);
    cache_free(shelf->cache);
}

static const Shelved *find(const Shelf *shelf, const Pattern *pattern) {
    const Shelved *shelved = shelf->first;
    while (shelved && !pattern_equal(&shelved->database->index.pattern, pattern))
        shelved = shelved->next;
    return shelved;
}

/* Bytes of tables fetched one after another. */
typedef struct {
    double held, peak;
} Pile;

static void pile_add(Pile *pile, double held, double peak) {
    if (pile->held + peak > pile->peak) pile->peak = pile->held + peak;
    pile->held += held;
}

Quote shelf_quote(const Shelf *shelf, const Heuristic *heuristic) {
    Pattern patterns[MAX_PATTERNS];
    int count = heuristic_patterns(heuristic, patterns);
    double seconds = 0;
    Pile more = {0};
    Pile alone = {0};
    for (const Pattern *pattern = patterns; pattern < patterns + count; pattern++) {
        char name[TABLE_NAME_SIZE];
        pattern_name(pattern, name, sizeof name);
        bool cached = cache_has(shelf->cache, name);
        double cohorts = index_estimate_cohorts(pattern);
        double entries = cohorts * order_count(cells_count(pattern->cells));
        double held = index_estimate_bytes(cohorts) + entries / 8;
        double peak =
            cached ? held : index_estimate_bytes(cohorts) + build_estimate_bytes(pattern, cohorts);
        pile_add(&alone, held, peak);
        if (find(shelf, pattern)) continue;
        pile_add(&more, held, peak);
        seconds += cohorts * INDEX_SECONDS_A_COHORT + entries / 8 * LOAD_SECONDS_A_BYTE;
        if (!cached)
            seconds += cohorts * BUILD_SECONDS_A_COHORT +
                       entries * BUILD_SECONDS_AN_ENTRY / shelf->budget.threads;
    }
    return (Quote){seconds, more.peak, alone.peak};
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

static bool fill(Shelf *shelf, Shelved *shelved, Watch *watch, Error *error) {
    Database *database = shelved->database;
    double bytes =
        (double)database->table.bytes + index_estimate_bytes(database->index.cohort_count);
    if (!shelf_allows(shelf, shelf->bytes + bytes, error)) return false;
    Request request = {shelf, &database->index};
    if (!cache_fetch(shelf->cache, &database->table, build, &request, shelf->budget.threads,
                     &shelved->saved, watch, error))
        return false;
    shelf->bytes += bytes;
    return true;
}

const Shelved *shelf_fetch(Shelf *shelf, const Pattern *pattern, Watch *watch, Error *error) {
    const Shelved *found = find(shelf, pattern);
    if (found) return found;
    Shelved *shelved = calloc(1, sizeof *shelved);
    Database *database = database_new(pattern);
    if (shelved && database) {
        *shelved = (Shelved){shelf->first, database, false};
        if (fill(shelf, shelved, watch, error)) return shelf->first = shelved;
    } else {
        fail_memory(error);
    }
    database_free(database);
    free(shelved);
    return NULL;
}
