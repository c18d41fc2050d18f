#include "solver/tables/table_set.h"

#include <stdlib.h>
#include <string.h>

bool shelf_init(Shelf *shelf, const Options *options) {
    *shelf = (Shelf){.budget = budget_of(options), .cache = cache_new(options->tables)};
    return shelf->cache != NULL;
}

static void shelved_free(Shelved *shelved) {
    shelved->kind->free(shelved->content);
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

static const Shelved *find(const Shelf *shelf, const char *name) {
    for (const Shelved *shelved = shelf->first; shelved; shelved = shelved->next)
        if (strcmp(shelved->table->name, name) == 0) return shelved;
    return NULL;
}

size_t shelf_table_bytes(const Shelf *shelf, const Heuristic *heuristic) {
    Need needs[MAX_NEEDS];
    size_t bytes = 0;
    for (int i = heuristic_needs(heuristic, needs); i--;) {
        const Shelved *shelved = find(shelf, needs[i].name);
        if (shelved) bytes += shelved->table->bytes;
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

Quote shelf_quote_needs(const Shelf *shelf, const Need *needs, int count) {
    double seconds = 0;
    Pile more = {0}, alone = {0};
    for (const Need *need = needs; need < needs + count; need++) {
        Cost cost = need->kind->cost(shelf, need, cache_has(shelf->cache, need->name));
        pile_add(&alone, cost);
        if (find(shelf, need->name)) continue;
        pile_add(&more, cost);
        seconds += cost.seconds;
    }
    return (Quote){seconds, more.peak, alone.peak};
}

Quote shelf_quote(const Shelf *shelf, const Heuristic *heuristic) {
    Need needs[MAX_NEEDS];
    return shelf_quote_needs(shelf, needs, heuristic_needs(heuristic, needs));
}

Quote shelf_quote_pruner(const Shelf *shelf, Shape shape, int depth) {
    Need need = need_pruner(shape, depth);
    return shelf_quote_needs(shelf, &need, 1);
}

bool shelf_allows(const Shelf *shelf, double bytes, Error *error) {
    if (bytes <= 0 || bytes <= shelf->budget.table_bytes) return true;
    return budget_refuse(&shelf->budget, budget_memory_for(&shelf->budget, bytes), "the tables",
                         error);
}

const Shelved *shelf_fetch(Shelf *shelf, Need need, Watch *watch, Error *error) {
    const Shelved *found = find(shelf, need.name);
    if (found) return found;
    Shelved *shelved = calloc(1, sizeof *shelved);
    if (!shelved) {
        fail_memory(error);
        return NULL;
    }
    shelved->kind = need.kind;
    if (!need.kind->fill(shelf, shelved, &need, watch, error)) {
        shelved_free(shelved);
        return NULL;
    }
    shelved->next = shelf->first;
    return shelf->first = shelved;
}
