#include "solver/tables/table_set.h"

#include <stdlib.h>
#include <string.h>

bool table_set_init(TableSet *tables, const Options *options) {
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

static const LoadedTable *find(const TableSet *tables, const char *name) {
    for (const LoadedTable *loaded = tables->first; loaded; loaded = loaded->next)
        if (strcmp(loaded->table->name, name) == 0) return loaded;
    return NULL;
}

size_t table_set_table_bytes(const TableSet *tables, const Heuristic *heuristic) {
    TableSpec needs[MAX_TABLE_SPECS];
    size_t bytes = 0;
    for (int i = heuristic_specs(heuristic, needs); i--;) {
        const LoadedTable *loaded = find(tables, needs[i].name);
        if (loaded) bytes += loaded->table->bytes;
    }
    return bytes;
}

/* Bytes of tables fetched one after another. */
typedef struct {
    double held, peak;
} Pile;

static void pile_add(Pile *pile, Cost cost) {
    if (pile->held + cost.peak > pile->peak) pile->peak = pile->held + cost.peak;
    pile->held += cost.held;
}

TableCost table_set_cost_of(const TableSet *tables, const TableSpec *needs, int count) {
    double seconds = 0;
    Pile more = {0}, alone = {0};
    for (const TableSpec *spec = needs; spec < needs + count; spec++) {
        Cost cost = spec->kind->cost(tables, spec, cache_has(tables->cache, spec->name));
        pile_add(&alone, cost);
        if (find(tables, spec->name)) continue;
        pile_add(&more, cost);
        seconds += cost.seconds;
    }
    return (TableCost){seconds, more.peak, alone.peak};
}

TableCost table_set_cost(const TableSet *tables, const Heuristic *heuristic) {
    TableSpec needs[MAX_TABLE_SPECS];
    return table_set_cost_of(tables, needs, heuristic_specs(heuristic, needs));
}

TableCost table_set_automaton_cost(const TableSet *tables, Shape shape, int depth) {
    TableSpec spec = automaton_table_spec(shape, depth);
    return table_set_cost_of(tables, &spec, 1);
}

bool table_set_allows(const TableSet *tables, double bytes, Error *error) {
    if (bytes <= 0 || bytes <= tables->budget.table_bytes) return true;
    return budget_refuse(&tables->budget, budget_memory_for(&tables->budget, bytes), "the tables",
                         error);
}

const LoadedTable *table_set_fetch(TableSet *tables, TableSpec spec, Watch *watch, Error *error) {
    const LoadedTable *found = find(tables, spec.name);
    if (found) return found;
    LoadedTable *loaded = calloc(1, sizeof *loaded);
    if (!loaded) {
        fail_memory(error);
        return NULL;
    }
    loaded->kind = spec.kind;
    if (!spec.kind->fill(tables, loaded, &spec, watch, error)) {
        loaded_table_free(loaded);
        return NULL;
    }
    loaded->next = tables->first;
    return tables->first = loaded;
}
