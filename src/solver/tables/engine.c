#include "solver/tables/engine.h"

#include "search/ida/ida_plain.h"
#include "search/ida/kernel_16.h"
#include "search/ida/kernel_25.h"
#include "search/ida/kernel_any.h"
#include "search/ida/mtm_ida_plain.h"

static bool fetch_tables(Estimator *estimator, Shelf *shelf, Watch *watch, Error *error) {
    for (int term = 0; term < estimator->heuristic.term_count; term++) {
        View *view = &estimator->views[term];
        for (int group = 0; group < view->group_count; group++) {
            const Shelved *shelved =
                shelf_fetch(shelf, need_pattern(&view->patterns[group]), watch, error);
            if (!shelved) return false;
            view->databases[group] = shelved->content;
        }
    }
    for (int i = 0; i < estimator->walker_count; i++) {
        Walker *walker = &estimator->walkers[i];
        const Shelved *shelved = shelf_fetch(shelf, need_walking(walker->axis), watch, error);
        if (!shelved) return false;
        walker->walking = shelved->content;
    }
    return true;
}

static bool prepare_search(Engine *engine, Shelf *shelf, int pruning, bool portable, Watch *watch,
                           Error *error) {
    const Estimator *estimator = &engine->estimator;
    const Heuristic *heuristic = &estimator->heuristic;
    if (!pruning || shape_cells(heuristic->shape) > MAX_SET_CELLS) return true;
    const Shelved *shelved =
        shelf_fetch(shelf, need_pruner(heuristic->shape, pruning), watch, error);
    if (!shelved) return false;
    engine->automaton = ((const Pruner *)shelved->content)->automaton;
    if (packed_suits(heuristic))
        engine->kernel = packed_new(estimator, engine->automaton, portable);
    else if (wide_suits(heuristic))
        engine->kernel = wide_new(estimator, engine->automaton, portable);
    else if (general_suits(heuristic))
        engine->kernel = general_new(estimator, engine->automaton);
    else
        return true;
    return engine->kernel || fail_memory(error);
}

static bool prepare_slides(Engine *engine, Shelf *shelf, const Heuristic *heuristic, Watch *watch,
                           Error *error) {
    if (heuristic->terms[0].kind != TERM_COLOURS) return true;
    Hopper *hopper = engine->hopper = calloc(1, sizeof *hopper);
    if (!hopper) return fail_memory(error);
    hopper->shape = heuristic->shape;
    hopper->pilot_count = heuristic->term_count;
    for (int i = 0; i < heuristic->term_count; i++) {
        for (Way last = ROWS; last < WAYS; last++) {
            Lens lens = lens_of(heuristic, &heuristic->terms[i], last);
            const Shelved *shelved = shelf_fetch(shelf, need_chart(&lens.colouring), watch, error);
            if (!shelved) return false;
            pilot_init(&hopper->pilots[last][i], heuristic->shape, &lens, shelved->content);
        }
    }
    return true;
}

Engine *engine_new(Shelf *shelf, const Heuristic *heuristic, int pruning, bool portable,
                   Watch *watch, Error *error) {
    Engine *engine = calloc(1, sizeof *engine);
    if (!engine) {
        fail_memory(error);
        return NULL;
    }
    engine->metric = heuristic_metric(heuristic);
    bool ready = engine->metric == METRIC_MTM
                     ? prepare_slides(engine, shelf, heuristic, watch, error)
                     : estimator_init(&engine->estimator, heuristic, error) &&
                           fetch_tables(&engine->estimator, shelf, watch, error) &&
                           prepare_search(engine, shelf, pruning, portable, watch, error);
    if (ready) {
        engine->table_bytes = shelf_table_bytes(shelf, heuristic);
        return engine;
    }
    engine_free(engine);
    return NULL;
}

void engine_free(Engine *engine) {
    if (!engine) return;
    if (engine->kernel) engine->kernel->free(engine->kernel);
    free(engine->hopper);
    estimator_release(&engine->estimator);
    free(engine);
}

Ending engine_search(const Engine *engine, Workspace *workspace, const Position *position,
                     Search *search) {
    if (engine->hopper) return hopper_search(engine->hopper, position, search);
    if (engine->metric == METRIC_MTM) return slide_ida_search(position, search);
    if (engine->kernel) return batched_search(engine->kernel, workspace, position, search);
    return ida_search(&engine->estimator, engine->automaton, position, search);
}
