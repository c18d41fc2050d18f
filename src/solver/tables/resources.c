#include "solver/tables/resources.h"

#include <math.h>

#include "heuristic/parse.h"
#include "os/clock.h"
#include "solver/solve/method.h"

/* The budget's allowance for each thread covers this much. */
enum { LEAST_SPARE = 256 << 10 };

enum { PROGRAM_BYTES = 3 << 20 };

Workshop *workshop_new(const Options *options) {
    Shelf shelf;
    if (!shelf_init(&shelf, options)) return NULL;
    Workshop *workshop =
        calloc(1, sizeof *workshop + (size_t)shelf.budget.threads * sizeof(Workspace));
    if (!workshop) {
        shelf_release(&shelf);
        return NULL;
    }
    workshop->shelf = shelf;
    workshop->portable = options->portable;
    for (int i = 0; i < shelf.budget.threads; i++)
        workshop->workspaces[i].fringe_bytes = shelf.budget.fringe_bytes;
    return workshop;
}

static void clear_shelf(Workshop *workshop) {
    for (Ladder *ladder = workshop->ladders; ladder; ladder = ladder->next) ladder_reset(ladder);
    workshop->atlases.atlas = NULL;
    shelf_clear(&workshop->shelf);
}

static void drop_two_phase(Workshop *workshop) {
    two_phase_free(workshop->two_phase);
    workshop->two_phase = NULL;
    workshop->two_phase_bytes = 0;
}

static void release_workspaces(Workshop *workshop) {
    for (int i = 0; i < workshop->shelf.budget.threads; i++) {
        workspace_release(&workshop->workspaces[i]);
        workshop->workspaces[i] = (Workspace){.fringe_bytes = workshop->shelf.budget.fringe_bytes};
    }
}

void workshop_clear(Workshop *workshop) {
    while (workshop->ladders) {
        Ladder *ladder = workshop->ladders;
        workshop->ladders = ladder->next;
        ladder_free(ladder);
    }
    workshop->ladder_count = 0;
    workshop->atlases = (CubeLadder){0};
    drop_two_phase(workshop);
    shelf_clear(&workshop->shelf);
}

void workshop_trim(Workshop *workshop) {
    if (workshop && workshop->ladder_count >= MAX_LADDERS) workshop_clear(workshop);
}

void workshop_free(Workshop *workshop) {
    if (!workshop) return;
    workshop_clear(workshop);
    release_workspaces(workshop);
    shelf_release(&workshop->shelf);
    free(workshop);
}

static bool serves(const Ladder *ladder, const Board *goal, Metric metric, const Heuristic *named) {
    const Heuristic *first = &ladder->rungs[0];
    if (named) return ladder->named && heuristic_equal(first, named);
    return !ladder->named && shape_equal(first->shape, goal->shape) && first->home == goal->blank &&
           heuristic_metric(first) == metric;
}

Ladder *workshop_ladder(Workshop *workshop, const Board *goal, Metric metric, const char *heuristic,
                        Error *error) {
    if (heuristic && !method_counts_steps(metric, "--heuristic", error)) return NULL;
    Heuristic parsed;
    if (heuristic && !heuristic_parse(heuristic, goal, &parsed, error)) return NULL;
    const Heuristic *named = heuristic ? &parsed : NULL;
    for (Ladder *ladder = workshop->ladders; ladder; ladder = ladder->next)
        if (serves(ladder, goal, metric, named)) return ladder;

    Ladder *ladder = ladder_new(goal->shape, goal->blank, metric, named);
    if (!ladder) {
        fail_memory(error);
        return NULL;
    }
    ladder->next = workshop->ladders;
    workshop->ladders = ladder;
    workshop->ladder_count++;
    return ladder;
}

static double bytes_held(const Workshop *workshop) {
    double bytes = workshop->shelf.bytes + (double)workshop->two_phase_bytes;
    for (const Ladder *ladder = workshop->ladders; ladder; ladder = ladder->next)
        if (ladder->engine && ladder->engine->kernel) bytes += ENGINE_BYTES;
    return bytes;
}

double workshop_spare_bytes(const Workshop *workshop) {
    return workshop->shelf.budget.table_bytes - bytes_held(workshop);
}

static size_t allowance(double bytes) {
    if (bytes < LEAST_SPARE) return LEAST_SPARE;
    return bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes : SIZE_MAX / 2;
}

size_t workshop_spare(const Workshop *workshop, int threads) {
    return allowance(workshop_spare_bytes(workshop) / threads);
}

size_t workshop_spare_alone(const Workshop *workshop) {
    return allowance((double)workshop->shelf.budget.memory - PROGRAM_BYTES - bytes_held(workshop));
}

bool workshop_make_room(Workshop *workshop, const Heuristic *heuristic, Error *error) {
    Shelf *shelf = &workshop->shelf;
    Quote quote = shelf_quote(shelf, heuristic);
    if (workshop_spare_bytes(workshop) < 0) drop_two_phase(workshop);
    if (quote.alone <= 0) return true;
    if (bytes_held(workshop) + quote.more + ENGINE_BYTES <= shelf->budget.table_bytes) return true;
    if (!shelf_allows(shelf, quote.alone + ENGINE_BYTES, error)) return false;
    clear_shelf(workshop);
    drop_two_phase(workshop);
    return true;
}

/* The lowest rung can't spare the milliseconds that an automaton takes, nor a small cap the memory
 * to build one. */
static int pruning_on(const Shelf *shelf, const Ladder *ladder, int rung) {
    Shape shape = ladder->rungs[rung].shape;
    if ((!rung && !ladder->named) || shape_cells(shape) > MAX_SET_CELLS) return 0;
    int depth = pruning_for(shape);
    double bytes = PROGRAM_BYTES + shelf_quote_pruner(shelf, shape, depth).alone;
    return bytes <= (double)shelf->budget.memory ? depth : 0;
}

bool workshop_climb(Workshop *workshop, Ladder *ladder, int rung, Watch *watch, Error *error) {
    const Heuristic *heuristic = &ladder->rungs[rung];
    double start = clock_now();
    int pruning = pruning_on(&workshop->shelf, ladder, rung);
    Engine *engine =
        workshop_make_room(workshop, heuristic, error)
            ? engine_new(&workshop->shelf, heuristic, pruning, workshop->portable, watch, error)
            : NULL;
    if (engine) {
        ladder_reset(ladder);
        ladder->engine = engine;
        ladder->rung = rung;
    } else {
        ladder->wasted[rung] += error->fault == FAULT_STOPPED ? clock_now() - start : INFINITY;
    }
    ladder_price(ladder, &workshop->shelf);
    return engine != NULL;
}

bool workshop_climb_atlas(Workshop *workshop, int tier, Watch *watch, Error *error) {
    CubeLadder *ladder = &workshop->atlases;
    if (tier == cube_ladder_tier(ladder)) return true;
    Need need = need_atlas(tier, workshop->portable);
    Quote quote = shelf_quote_needs(&workshop->shelf, &need, 1);
    double bytes = quote.alone + (double)two_phase_bytes(TWO_PHASE_LARGE);
    if (!shelf_allows(&workshop->shelf, bytes, error)) return false;
    if (quote.more > workshop_spare_bytes(workshop)) clear_shelf(workshop);
    double start = clock_now();
    const Shelved *shelved = shelf_fetch(&workshop->shelf, need, watch, error);
    if (!shelved) {
        ladder->wasted[tier] += error->fault == FAULT_STOPPED ? clock_now() - start : INFINITY;
        return false;
    }
    ladder->atlas = shelved->content;
    ladder->tier = tier;
    ladder->spent = 0;
    return true;
}

/* Under a small cap they also take the room that is kept for boards and their searches. */
const TwoPhase *workshop_two_phase(Workshop *workshop, Error *error) {
    if (workshop->two_phase) return workshop->two_phase;
    const Budget *budget = &workshop->shelf.budget;
    TwoPhaseSize size = TWO_PHASE_LARGE;
    while (size < TWO_PHASE_SMALL && PROGRAM_BYTES + two_phase_bytes(size) > budget->memory) size++;
    double bytes = (double)two_phase_bytes(size);
    if (!budget_allows(budget, PROGRAM_BYTES + bytes, "the cube's smallest tables", error))
        return NULL;
    if (workshop_spare_bytes(workshop) < bytes) {
        clear_shelf(workshop);
        release_workspaces(workshop);
    }
    workshop->two_phase = two_phase_new(size, budget->threads);
    if (workshop->two_phase)
        workshop->two_phase_bytes = two_phase_bytes(size);
    else
        fail_memory(error);
    return workshop->two_phase;
}

bool workshop_reserve(Workshop *workshop, double bytes, const char *what, Error *error) {
    double memory = budget_memory_beside(PROGRAM_BYTES + bytes);
    if (!budget_allows(&workshop->shelf.budget, memory, what, error)) return false;
    if (workshop_spare_bytes(workshop) < bytes) workshop_clear(workshop);
    workshop->shelf.budget.table_bytes -= bytes;
    return true;
}

/* The ladders' prices are for the smaller budget. */
void workshop_give_back(Workshop *workshop, double bytes) {
    workshop->shelf.budget.table_bytes += bytes;
    for (Ladder *ladder = workshop->ladders; ladder; ladder = ladder->next)
        ladder_price(ladder, &workshop->shelf);
}
