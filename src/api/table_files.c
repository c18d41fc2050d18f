/* The public calls that list, verify and remove cached tables. */
#include <string.h>

#include "api/solver.h"
#include "os/machine.h"
#include "table/cache_list.h"
#include "table/paths.h"
#include "table/table_file.h"
#include "table/table_report.h"

/* One call's pass over the cache. */
typedef struct {
    loyd_solver *solver;
    loyd_callback *receive;
    void *context;
    loyd_status highest;
    Cache *cache;
    Monitor monitor;
} CacheIterator;

/* Deals with one table, and returns whether to go on. */
typedef bool Visit(CacheIterator *iterator, const char name[TABLE_NAME_SIZE]);

static bool deliver(CacheIterator *iterator, Result *result) {
    return result_deliver(result, iterator->receive, iterator->context, &iterator->highest);
}

static bool deliver_error(CacheIterator *iterator, const Error *error) {
    return deliver(iterator, result_error(NULL, error));
}

static Path file_of(const CacheIterator *iterator, const char *name) {
    return path_of(cache_folder(iterator->cache), name, TABLE_SUFFIX);
}

static Result *file_record(const CacheIterator *iterator, const char *name, loyd_status status,
                           const char *word) {
    Path path = file_of(iterator, name);
    Result *result = result_new(status, word);
    result_text(result, "name", name);
    result_text(result, "file", path.text);
    return result;
}

static bool deliver_damage(CacheIterator *iterator, const char *name, loyd_status status,
                           TableCheck check) {
    Result *result = file_record(iterator, name, status, "damaged");
    result_text(result, "explanation", check.reason);
    return deliver(iterator, result);
}

static void deliver_interruption(CacheIterator *iterator, const char *name) {
    Result *result = file_record(iterator, name, LOYD_LIMIT, "limit");
    result_text(result, "reason", "interrupted");
    deliver(iterator, result);
}

static bool deliver_check(CacheIterator *iterator, const Table *table, const Path *path,
                          TableCheck check) {
    Error error;
    switch (check.status) {
    case TABLE_GOOD: return deliver(iterator, table_report(iterator->cache, table));
    case TABLE_ABSENT: return true; /* removed since it was listed */
    case TABLE_DAMAGED: return deliver_damage(iterator, table->name, LOYD_NO, check);
    case TABLE_STOPPED: deliver_interruption(iterator, table->name); return false;
    case TABLE_UNREADABLE: fail_io(&error, "can't read %s: %s", path->text, check.reason); break;
    case TABLE_NO_MEMORY: fail_memory(&error); break;
    }
    return deliver_error(iterator, &error);
}

static Table table_named(const char name[TABLE_NAME_SIZE]) {
    Table table = {0};
    memcpy(table.name, name, strlen(name) + 1);
    return table;
}

static bool describe(CacheIterator *iterator, const char name[TABLE_NAME_SIZE]) {
    Table table = table_named(name);
    Path path = file_of(iterator, name);
    TableCheck check = table_file_describe(path.text, &table);
    /* Damage is an answer of no only when the question is whether the tables are good. */
    if (check.status == TABLE_DAMAGED) return deliver_damage(iterator, name, LOYD_OK, check);
    return deliver_check(iterator, &table, &path, check);
}

static bool verify(CacheIterator *iterator, const char name[TABLE_NAME_SIZE]) {
    Table table = table_named(name);
    Path path = file_of(iterator, name);
    int threads = iterator->solver->options.resources.threads
                      ? iterator->solver->options.resources.threads
                      : machine_cpus();
    TableCheck check = table_file_verify(path.text, &table, threads, &iterator->monitor);
    return deliver_check(iterator, &table, &path, check);
}

static bool discard(CacheIterator *iterator, const char name[TABLE_NAME_SIZE]) {
    Error error;
    if (!cache_remove(cache_folder(iterator->cache), name, &error))
        return deliver_error(iterator, &error);
    return deliver(iterator, file_record(iterator, name, LOYD_OK, "removed"));
}

static void visit_all(CacheIterator *iterator, Visit *visit) {
    CacheList inventory;
    Error error;
    if (!cache_list_read(&inventory, cache_folder(iterator->cache), &error)) {
        deliver_error(iterator, &error);
        return;
    }
    for (size_t i = 0; i < inventory.count; i++)
        if (!visit(iterator, inventory.names[i])) break;
    cache_list_free(&inventory);
}

static void visit_file(CacheIterator *iterator, const char *file, Visit *visit) {
    char name[TABLE_NAME_SIZE];
    Error error;
    if (cache_identify(cache_folder(iterator->cache), file, name, &error))
        visit(iterator, name);
    else
        deliver_error(iterator, &error);
}

/* On failure the error has been delivered. */
static bool iterator_start(CacheIterator *iterator, loyd_solver *solver, loyd_callback *receive,
                           void *context) {
    *iterator = (CacheIterator){.solver = solver, .receive = receive, .context = context};
    solver_monitor(solver, &iterator->monitor);
    iterator->cache = cache_new(solver->options.resources.tables);
    if (iterator->cache) return true;
    Error error;
    fail_memory(&error);
    deliver_error(iterator, &error);
    return false;
}

static loyd_status iterator_end(CacheIterator *iterator) {
    cache_free(iterator->cache);
    return iterator->highest;
}

loyd_status loyd_table_list(loyd_solver *solver, loyd_callback *receive, void *context) {
    CacheIterator iterator;
    if (iterator_start(&iterator, solver, receive, context)) visit_all(&iterator, describe);
    return iterator_end(&iterator);
}

loyd_status loyd_table_verify(loyd_solver *solver, loyd_callback *receive, void *context) {
    CacheIterator iterator;
    if (iterator_start(&iterator, solver, receive, context)) visit_all(&iterator, verify);
    return iterator_end(&iterator);
}

loyd_status loyd_table_remove(loyd_solver *solver, const char *file, loyd_callback *receive,
                              void *context) {
    CacheIterator iterator;
    if (!iterator_start(&iterator, solver, receive, context)) return iterator_end(&iterator);
    if (file) {
        visit_file(&iterator, file, discard);
    } else {
        cache_remove_leftovers(cache_folder(iterator.cache));
        cache_remove_plans(cache_folder(iterator.cache));
        visit_all(&iterator, discard);
    }
    return iterator_end(&iterator);
}
