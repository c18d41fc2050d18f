/* The public calls that check and describe a puzzle. */
#include "api/solver.h"
#include "puzzle/group/symmetry.h"

loyd_result *loyd_puzzle_check(loyd_solver *solver, const loyd_puzzle *puzzle) {
    Result *refusal = puzzle_setup_open(&solver->puzzle_setup, puzzle, &solver->options);
    return refusal ? refusal : result_finish(puzzle_setup_result(&solver->puzzle_setup, "ready"));
}

static void add_sets(Result *result, const Definition *definition) {
    Result *sets = result_list(result, "sets");
    for (int i = 0; i < definition->set_count; i++) {
        Result *set = result_record(sets, NULL);
        result_text(set, "name", definition->sets[i].name);
        result_integer(set, "pieces", definition->sets[i].pieces);
        result_integer(set, "orientations", definition->sets[i].orientations);
    }
}

static bool has_move(const MoveSet *move_set, const char *name) {
    for (int i = 0; i < move_set->count; i++)
        if (strcmp(move_set->names[i], name) == 0) return true;
    return false;
}

static void add_moves(Result *result, const PuzzleSetup *setup) {
    Result *moves = result_list(result, "moves");
    for (int i = 0; i < setup->move_set->count; i++)
        result_text(moves, NULL, setup->move_set->names[i]);
    Result *others = result_list(result, "other_moves");
    for (int i = 0; i < setup->definition->move_count; i++) {
        const char *name = setup->definition->moves[i].name;
        if (!has_move(setup->move_set, name)) result_text(others, NULL, name);
    }
    result_text(result, "metric", setup->metric);
}

static Result *describe(const PuzzleSetup *setup, const PositionCount *count) {
    Symmetries *symmetries = symmetries_new(setup->puzzle);
    if (!symmetries) return NULL;
    Result *result = puzzle_setup_result(setup, "described");
    add_sets(result, setup->definition);
    add_moves(result, setup);
    if (count->decimal)
        result_text(result, "positions", count->decimal);
    else
        result_text(result, "explanation", count->reason);
    result_integer(result, "symmetries", symmetries->count);
    symmetries_free(symmetries);
    return result;
}

loyd_result *loyd_puzzle_info(loyd_solver *solver, const loyd_puzzle *puzzle) {
    PuzzleSetup *setup = &solver->puzzle_setup;
    Result *refusal = puzzle_setup_open(setup, puzzle, &solver->options);
    if (refusal) return refusal;
    Monitor monitor;
    solver_monitor(solver, &monitor);
    PositionCount count;
    Error error;
    bool counted = group_count(setup->group, &monitor, &count, &error);
    return result_finish(counted ? describe(setup, &count) : result_failure(&error));
}
