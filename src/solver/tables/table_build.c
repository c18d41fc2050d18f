/* The public calls that build tables ahead of need. */
#include <string.h>

#include "heuristic/catalog.h"
#include "loyd/cube.h"
#include "solver/instance.h"
#include "solver/solver.h"
#include "solver/tables/resources.h"
#include "solver/tables/table_report.h"

typedef struct {
    Workshop *workshop;
    Watch watch;
    loyd_callback *receive;
    void *context;
    loyd_status highest;
    char reported[MAX_NEEDS][TABLE_NAME_SIZE];
    int reported_count;
} Builds;

static bool deliver(Builds *builds, Result *result) {
    return result_deliver(result, builds->receive, builds->context, &builds->highest);
}

static bool give_up(Builds *builds, const Error *error) {
    bool stopped = error->fault == FAULT_STOPPED;
    deliver(builds, stopped ? result_limit("interrupted") : result_error(NULL, error));
    return false;
}

static bool report(Builds *builds, const Shelved *shelved) {
    if (shelved->saved)
        return deliver(builds, table_report(builds->workshop->shelf.cache, shelved->table));
    Error error;
    if (builds->watch.interrupted)
        fail_stopped(&error);
    else
        fail_io(&error, "%s was built but could not be saved; name another folder with --tables",
                shelved->table->name);
    return give_up(builds, &error);
}

/* A table that several heuristics read is reported once. */
static bool build(Builds *builds, Need need) {
    for (int i = 0; i < builds->reported_count; i++)
        if (strcmp(builds->reported[i], need.name) == 0) return true;
    if (builds->reported_count < MAX_NEEDS)
        memcpy(builds->reported[builds->reported_count++], need.name, sizeof need.name);

    Error error;
    const Shelved *shelved = shelf_fetch(&builds->workshop->shelf, need, &builds->watch, &error);
    return shelved ? report(builds, shelved) : give_up(builds, &error);
}

static bool build_heuristic(Builds *builds, const Heuristic *heuristic, bool named) {
    Error error;
    if (!workshop_make_room(builds->workshop, heuristic, &error))
        return !named || give_up(builds, &error);
    Need needs[MAX_NEEDS];
    int count = heuristic_needs(heuristic, needs);
    for (int i = 0; i < count; i++)
        if (!build(builds, needs[i])) return false;
    return true;
}

/* A search from the goal back to a board may have its blank's home anywhere. */
static void build_for_proofs(Builds *builds, Shape shape) {
    for (int entry = 0; entry < catalog_size(shape); entry++) {
        for (int home = 0; home < shape_cells(shape); home++) {
            Heuristic heuristic = catalog_entry(shape, home, entry);
            if (!build_heuristic(builds, &heuristic, false)) return;
        }
    }
    Shelf *shelf = &builds->workshop->shelf;
    workshop_clear(builds->workshop);
    if (shelf_quote_pruner(shelf, shape, DEEP_PRUNING).alone <= shelf->budget.table_bytes)
        build(builds, need_pruner(shape, DEEP_PRUNING));
}

static const Ladder *find_ladder(Workshop *workshop, const Options *options, Error *error) {
    if (!workshop) {
        fail_memory(error);
        return NULL;
    }
    workshop_clear(workshop); /* a table in memory may have lost its file since */
    Board *goal =
        question_goal(options, options->size.width ? options->size : (Shape){4, 4}, error);
    const Ladder *ladder =
        goal ? workshop_ladder(workshop, goal, options->metric, options->heuristic, error) : NULL;
    free(goal);
    return ladder;
}

loyd_status loyd_table_build(loyd_solver *solver, loyd_callback *receive, void *context) {
    Builds builds = {.workshop = solver_workshop(solver), .receive = receive, .context = context};
    solver_watch(solver, &builds.watch);
    Error error;
    const Ladder *ladder = find_ladder(builds.workshop, &solver->options, &error);
    bool going = ladder || give_up(&builds, &error);
    for (int rung = 0; going && rung < ladder->rung_count; rung++)
        going = build_heuristic(&builds, &ladder->rungs[rung], ladder->named);
    if (going && !ladder->named && solver->options.metric == METRIC_STM &&
        catalog_covers(ladder->rungs[0].shape))
        build_for_proofs(&builds, ladder->rungs[0].shape);
    return builds.highest;
}

loyd_status loyd_cube_table_build(loyd_solver *solver, loyd_callback *receive, void *context) {
    Builds builds = {.workshop = solver_workshop(solver), .receive = receive, .context = context};
    solver_watch(solver, &builds.watch);
    Error error;
    fail_memory(&error);
    bool going = builds.workshop || give_up(&builds, &error);
    for (int tier = 0; going && tier < ATLAS_TIERS; tier++) {
        if (!atlas_fits(&builds.workshop->shelf, tier)) continue;
        workshop_clear(builds.workshop);
        going = build(&builds, need_atlas(tier, solver->options.portable));
    }
    return builds.highest;
}
