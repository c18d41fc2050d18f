/* loyd_puzzle_scramble: a random position, and moves that make it. */
#include <stdlib.h>

#include "api/solver.h"
#include "puzzle/notation/move_line.h"
#include "puzzle/notation/pattern_text.h"

/* The text of the position that the moves lead to; NULL if out of memory. */
static char *print_end(const PuzzleSetup *setup, const Moves *moves) {
    const Definition *definition = setup->definition;
    size_t stickers = (size_t)definition->stickers;
    Colour *both = malloc(2 * stickers * sizeof(Colour));
    if (!both) return NULL;
    const Colour *position = definition->solved;
    for (size_t i = 0; i < moves->count; i++) {
        Colour *next = both + i % 2 * stickers;
        permute(next, position, setup->move_set->from + moves->steps[i] * stickers,
                definition->stickers);
        position = next;
    }
    char *text = position_print(definition, position);
    free(both);
    return text;
}

static bool draw(loyd_solver *solver, Moves *moves, bool *uniform, Error *error) {
    if (!solver->puzzle_setup.solved_is_goal)
        return fail_input(error, "goal",
                          "a scramble starts from the solved position, so --goal can only be a "
                          "mask here");
    Random random = seed_stream_next(&solver->seeds, &solver->options);
    Monitor monitor;
    solver_monitor(solver, &monitor);
    return group_scramble(solver->puzzle_setup.group, &random, &monitor, moves, uniform, error);
}

loyd_result *loyd_puzzle_scramble(loyd_solver *solver, const loyd_puzzle *puzzle) {
    PuzzleSetup *setup = &solver->puzzle_setup;
    Result *result = puzzle_setup_open(setup, puzzle, &solver->options);
    if (result) return result;
    Moves moves = {0};
    bool uniform = false;
    Error error;
    if (draw(solver, &moves, &uniform, &error)) {
        result = puzzle_setup_result(setup, "scrambled");
        result_own_text(result, "scramble", move_line_print(setup->move_set, &moves));
        result_own_text(result, "position", print_end(setup, &moves));
        result_integer(result, "seed", (int64_t)solver->seeds.seed);
        result_truth(result, "uniform", uniform);
    } else {
        result = result_failure(&error);
    }
    moves_free(&moves);
    return result_finish(result);
}
