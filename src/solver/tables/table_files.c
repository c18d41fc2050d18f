/* The public calls that list, verify and remove cached tables. */
#include <string.h>

#include "os/machine.h"
#include "solver/solver.h"
#include "solver/tables/table_report.h"
#include "store/cache_list.h"
#include "store/paths.h"
#include "store/table_file.h"

/* One call's tour of the cache. */
typedef struct {
    loyd_solver *solver;
    loyd_callback *receive;
    void *context;
    loyd_status highest;
    Cache *cache;
    Watch watch;
} CacheIterator;

/* Deals with one table, and returns whether to go on. */
typedef bool Visit(CacheIterator *tour, const char name[TABLE_NAME_SIZE]);

static bool deliver(CacheIterator *tour, Result *result) {
    return result_deliver(result, tour->receive, tour->context, &tour->highest);
}

static bool deliver_error(CacheIterator *tour, const Error *error) {
    return deliver(tour, result_error(NULL, error));
}

static Path file_of(const CacheIterator *tour, const char *name) {
    return path_of(cache_folder(tour->cache), name, TABLE_SUFFIX);
}

static Result *file_record(const CacheIterator *tour, const char *name, loyd_status status,
                           const char *word) {
    Path path = file_of(tour, name);
    Result *result = result_new(status, word);
    result_text(result, "name", name);
    result_text(result, "file", path.text);
    return result;
}

static bool deliver_damage(CacheIterator *tour, const char *name, loyd_status status,
                           Finding finding) {
    Result *result = file_record(tour, name, status, "damaged");
    result_text(result, "explanation", finding.reason);
    return deliver(tour, result);
}

static void deliver_interruption(CacheIterator *tour, const char *name) {
    Result *result = file_record(tour, name, LOYD_LIMIT, "limit");
    result_text(result, "reason", "interrupted");
    deliver(tour, result);
}

static bool deliver_finding(CacheIterator *tour, const Table *table, const Path *path,
                            Finding finding) {
    Error error;
    switch (finding.verdict) {
    case TABLE_GOOD: return deliver(tour, table_report(tour->cache, table));
    case TABLE_ABSENT: return true; /* removed since it was listed */
    case TABLE_DAMAGED: return deliver_damage(tour, table->name, LOYD_NO, finding);
    case TABLE_STOPPED: deliver_interruption(tour, table->name); return false;
    case TABLE_UNREADABLE: fail_io(&error, "can't read %s: %s", path->text, finding.reason); break;
    case TABLE_NO_MEMORY: fail_memory(&error); break;
    }
    return deliver_error(tour, &error);
}

static Table table_named(const char name[TABLE_NAME_SIZE]) {
    Table table = {0};
    memcpy(table.name, name, strlen(name) + 1);
    return table;
}

static bool describe(CacheIterator *tour, const char name[TABLE_NAME_SIZE]) {
    Table table = table_named(name);
    Path path = file_of(tour, name);
    Finding finding = table_file_describe(path.text, &table);
    /* Damage is an answer of no only when the question is whether the tables are good. */
    if (finding.verdict == TABLE_DAMAGED) return deliver_damage(tour, name, LOYD_OK, finding);
    return deliver_finding(tour, &table, &path, finding);
}

static bool verify(CacheIterator *tour, const char name[TABLE_NAME_SIZE]) {
    Table table = table_named(name);
    Path path = file_of(tour, name);
    int threads = tour->solver->options.threads ? tour->solver->options.threads : machine_cpus();
    Finding finding = table_file_verify(path.text, &table, threads, &tour->watch);
    return deliver_finding(tour, &table, &path, finding);
}

static bool discard(CacheIterator *tour, const char name[TABLE_NAME_SIZE]) {
    Error error;
    if (!cache_remove(cache_folder(tour->cache), name, &error)) return deliver_error(tour, &error);
    return deliver(tour, file_record(tour, name, LOYD_OK, "removed"));
}

static void visit_all(CacheIterator *tour, Visit *visit) {
    CacheList inventory;
    Error error;
    if (!cache_list_read(&inventory, cache_folder(tour->cache), &error)) {
        deliver_error(tour, &error);
        return;
    }
    for (size_t i = 0; i < inventory.count; i++)
        if (!visit(tour, inventory.names[i])) break;
    cache_list_free(&inventory);
}

static void visit_file(CacheIterator *tour, const char *file, Visit *visit) {
    char name[TABLE_NAME_SIZE];
    Error error;
    if (cache_identify(cache_folder(tour->cache), file, name, &error))
        visit(tour, name);
    else
        deliver_error(tour, &error);
}

/* On failure the error has been delivered. */
static bool tour_start(CacheIterator *tour, loyd_solver *solver, loyd_callback *receive,
                       void *context) {
    *tour = (CacheIterator){.solver = solver, .receive = receive, .context = context};
    solver_watch(solver, &tour->watch);
    tour->cache = cache_new(solver->options.tables);
    if (tour->cache) return true;
    Error error;
    fail_memory(&error);
    deliver_error(tour, &error);
    return false;
}

static loyd_status tour_end(CacheIterator *tour) {
    cache_free(tour->cache);
    return tour->highest;
}

loyd_status loyd_table_list(loyd_solver *solver, loyd_callback *receive, void *context) {
    CacheIterator tour;
    if (tour_start(&tour, solver, receive, context)) visit_all(&tour, describe);
    return tour_end(&tour);
}

loyd_status loyd_table_verify(loyd_solver *solver, loyd_callback *receive, void *context) {
    CacheIterator tour;
    if (tour_start(&tour, solver, receive, context)) visit_all(&tour, verify);
    return tour_end(&tour);
}

loyd_status loyd_table_remove(loyd_solver *solver, const char *file, loyd_callback *receive,
                              void *context) {
    CacheIterator tour;
    if (!tour_start(&tour, solver, receive, context)) return tour_end(&tour);
    if (file) {
        visit_file(&tour, file, discard);
    } else {
        cache_remove_leftovers(cache_folder(tour.cache));
        cache_remove_plans(cache_folder(tour.cache));
        visit_all(&tour, discard);
    }
    return tour_end(&tour);
}
