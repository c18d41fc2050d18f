#include "table/table_set.h"

#include <stdlib.h>
#include <string.h>

bool table_set_init(TableSet *tables, const ResourceOptions *options) {
    *tables = (TableSet){.budget = budget_of(options), .cache = cache_new(options->tables)};
    return tables->cache != NULL;
}

static void loaded_table_free(LoadedTable *loaded) {
    loaded->kind->free(loaded->content);
    free(loaded);
}

void table_set_clear(TableSet *tables) {
    while (tables->first) {
        LoadedTable *loaded = tables->first;
        tables->first = loaded->next;
        loaded_table_free(loaded);
    }
    tables->bytes = 0;
}

void table_set_release(TableSet *tables) {
    table_set_clear(tables);
    cache_free(tables->cache);
}

const LoadedTable *table_set_find(const TableSet *tables, const char *name) {
    for (const LoadedTable *loaded = tables->first; loaded; loaded = loaded->next)
        if (strcmp(loaded->table->name, name) == 0) return loaded;
    return NULL;
}

/* Bytes of tables fetched one after another. */
typedef struct {
    double held, peak;
} Footprint;

static void footprint_add(Footprint *footprint, BuildCost cost) {
    if (footprint->held + cost.peak > footprint->peak)
        footprint->peak = footprint->held + cost.peak;
    footprint->held += cost.held;
}

TableCost table_set_cost(const TableSet *tables, const TableSpec *specs, int count) {
    double seconds = 0;
    Footprint more = {0}, alone = {0};
    for (const TableSpec *spec = specs; spec < specs + count; spec++) {
        BuildCost cost = spec->kind->cost(tables, spec, cache_has(tables->cache, spec->name));
        footprint_add(&alone, cost);
        if (table_set_find(tables, spec->name)) continue;
        footprint_add(&more, cost);
        seconds += cost.seconds;
    }
    return (TableCost){seconds, more.peak, alone.peak};
}

bool table_set_allows(const TableSet *tables, double bytes, Error *error) {
    if (bytes <= 0 || bytes <= tables->budget.table_bytes) return true;
    return budget_refuse(&tables->budget, budget_memory_for(&tables->budget, bytes), "the tables",
                         error);
}

const LoadedTable *table_set_fetch(TableSet *tables, TableSpec spec, Monitor *monitor,
                                   Error *error) {
    const LoadedTable *found = table_set_find(tables, spec.name);
    if (found) return found;
    LoadedTable *loaded = calloc(1, sizeof *loaded);
    if (!loaded) {
        fail_memory(error);
        return NULL;
    }
    loaded->kind = spec.kind;
    if (!spec.kind->open(tables, loaded, &spec, monitor, error)) {
        loaded_table_free(loaded);
        return NULL;
    }
    loaded->next = tables->first;
    return tables->first = loaded;
}

typedef struct {
    const TableSet *tables;
    const LoadedTable *loaded;
    double peak;
} Build;

/* A damaged file turns a load into a build, which takes more memory than was expected. */
static bool build_if_it_fits(void *context, Table *table, Monitor *monitor, Error *error) {
    const Build *build = context;
    const TableSet *tables = build->tables;
    return table_set_allows(tables, tables->bytes + build->peak, error) &&
           build->loaded->kind->build(build->loaded->content, tables->budget.threads, table,
                                      monitor, error);
}

bool table_set_fill(TableSet *tables, LoadedTable *loaded, BuildCost cost, Monitor *monitor,
                    Error *error) {
    if (!table_set_allows(tables, tables->bytes + cost.held, error) ||
        !cache_fetch(tables->cache, loaded->table, build_if_it_fits,
                     &(Build){tables, loaded, cost.peak}, tables->budget.threads, &loaded->saved,
                     monitor, error))
        return false;
    tables->bytes += cost.held;
    return true;
}
