#include "tile/solve/engine.h"

#include "tile/ida/ida_plain.h"
#include "tile/ida/kernel_16.h"
#include "tile/ida/kernel_25.h"
#include "tile/ida/kernel_any.h"
#include "tile/ida/mtm_ida_plain.h"

static bool fetch_tables(Estimator *estimator, TableSet *tables, Monitor *monitor, Error *error) {
    for (int term = 0; term < estimator->heuristic.term_count; term++) {
        Lookup *lookup = &estimator->lookups[term];
        for (int group = 0; group < lookup->group_count; group++) {
            const LoadedTable *loaded =
                table_set_fetch(tables, pattern_spec(&lookup->patterns[group]), monitor, error);
            if (!loaded) return false;
            lookup->databases[group] = loaded->content;
        }
    }
    for (int i = 0; i < estimator->walking_lookup_count; i++) {
        WalkingLookup *walking_lookup = &estimator->walking_lookups[i];
        const LoadedTable *loaded =
            table_set_fetch(tables, walking_spec(walking_lookup->axis), monitor, error);
        if (!loaded) return false;
        walking_lookup->walking = loaded->content;
    }
    return true;
}

static bool prepare_search(Engine *engine, TableSet *tables, int pruning, bool portable,
                           Monitor *monitor, Error *error) {
    const Estimator *estimator = &engine->estimator;
    const Heuristic *heuristic = &estimator->heuristic;
    if (!pruning || shape_cells(heuristic->shape) > MAX_SET_CELLS) return true;
    const LoadedTable *loaded =
        table_set_fetch(tables, automaton_table_spec(heuristic->shape, pruning), monitor, error);
    if (!loaded) return false;
    engine->automaton = ((const AutomatonTable *)loaded->content)->automaton;
    engine->automaton_table = loaded->table;
    if (kernel_16_suits(heuristic))
        engine->kernel = kernel_16_new(estimator, engine->automaton, portable);
    else if (kernel_25_suits(heuristic))
        engine->kernel = kernel_25_new(estimator, engine->automaton, portable);
    else if (kernel_any_suits(heuristic))
        engine->kernel = kernel_any_new(estimator, engine->automaton);
    else
        return true;
    return engine->kernel || fail_memory(error);
}

static bool prepare_slides(Engine *engine, TableSet *tables, const Heuristic *heuristic,
                           Monitor *monitor, Error *error) {
    if (!mtm_ida_suits(heuristic)) return true;
    MtmIda *mtm_ida = engine->mtm_ida = calloc(1, sizeof *mtm_ida);
    if (!mtm_ida) return fail_memory(error);
    mtm_ida->shape = heuristic->shape;
    mtm_ida->lookup_count = heuristic->term_count;
    for (int i = 0; i < heuristic->term_count; i++) {
        for (SlideAxis last = ROWS; last < SLIDE_AXES; last++) {
            MtmLookup mtm_lookup = mtm_lookup_of(heuristic, &heuristic->terms[i], last);
            const LoadedTable *loaded =
                table_set_fetch(tables, mtm_table_spec(&mtm_lookup.colouring), monitor, error);
            if (!loaded) return false;
            mtm_ida_lookup_init(&mtm_ida->lookups[last][i], heuristic->shape, &mtm_lookup,
                                loaded->content);
        }
    }
    return true;
}

static size_t table_bytes(const TableSet *tables, const Heuristic *heuristic) {
    TableSpec specs[MAX_TABLE_SPECS];
    size_t bytes = 0;
    for (int i = heuristic_specs(heuristic, specs); i--;)
        bytes += table_set_find(tables, specs[i].name)->table->bytes;
    return bytes;
}

Engine *engine_new(TableSet *tables, const Heuristic *heuristic, int pruning, bool portable,
                   Monitor *monitor, Error *error) {
    Engine *engine = calloc(1, sizeof *engine);
    if (!engine) {
        fail_memory(error);
        return NULL;
    }
    engine->metric = heuristic_metric(heuristic);
    bool ready = engine->metric == METRIC_MTM
                     ? prepare_slides(engine, tables, heuristic, monitor, error)
                     : estimator_init(&engine->estimator, heuristic, error) &&
                           fetch_tables(&engine->estimator, tables, monitor, error) &&
                           prepare_search(engine, tables, pruning, portable, monitor, error);
    if (ready) {
        engine->table_bytes = table_bytes(tables, heuristic);
        return engine;
    }
    engine_free(engine);
    return NULL;
}

void engine_free(Engine *engine) {
    if (!engine) return;
    if (engine->kernel) engine->kernel->free(engine->kernel);
    free(engine->mtm_ida);
    estimator_release(&engine->estimator);
    free(engine);
}

SearchStatus engine_search(const Engine *engine, Workspace *workspace, const Position *position,
                           Search *search) {
    if (engine->mtm_ida) return mtm_ida_search(engine->mtm_ida, position, search);
    if (engine->metric == METRIC_MTM) return mtm_ida_plain_search(position, search);
    if (engine->kernel) return ida_search(engine->kernel, workspace, position, search);
    return ida_plain_search(&engine->estimator, plain_ida_with(engine->automaton), position,
                            search);
}
