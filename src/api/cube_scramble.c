/* loyd_cube_scramble: a random state, and moves that make it. */
#include "api/solver.h"
#include "cube/model/facelets.h"
#include "cube/model/solvability.h"
#include "cube/model/turns.h"
#include "cube/notation/rules_reader.h"
#include "cube/solve/cube_instance.h"
#include "cube/solve/cube_policy.h"
#include "loyd/cube.h"
#include "text/result.h"

static bool draw_any(loyd_solver *solver, Moves *turns, Error *error) {
    Resources *resources = solver_resources(solver);
    CubePolicy *policy = resources ? cube_policy_for(resources) : NULL;
    if (!policy) return fail_memory(error);
    const TwoPhase *tables = cube_policy_two_phase(policy, resources, error);
    if (!tables) return false;
    Random random = seed_stream_next(&solver->seeds, &solver->options);
    Cube cube = cube_shuffled(&random);
    Search search = {0};
    bool found = two_phase_first(tables, &cube, &search);
    *turns = search.best;
    cube_moves_reverse(turns);
    return found || fail_memory(error);
}

static bool draw_in_group(loyd_solver *solver, CubeRules *rules, Moves *turns, Error *error) {
    CubePuzzle *puzzle = &solver->cube_puzzle;
    if (!cube_read_generators(text_of(solver->options.generators), &rules->generators, error) ||
        !cube_puzzle_open(puzzle, rules, &solver->options, error))
        return false;
    Random random = seed_stream_next(&solver->seeds, &solver->options);
    Monitor monitor;
    solver_monitor(solver, &monitor);
    Moves moves = {0};
    bool uniform = false;
    bool drawn =
        group_scramble(puzzle->setup.group, &random, &monitor, &moves, &uniform, error) &&
        (uniform ||
         fail_input(error, "too-large",
                    "the tables for scrambles with these generators don't fit in --memory")) &&
        (cube_puzzle_turns(puzzle, &moves, turns) || fail_memory(error));
    moves_free(&moves);
    return drawn;
}

loyd_result *loyd_cube_scramble(loyd_solver *solver) {
    CubeRules rules = {0};
    Moves turns = {0};
    Error error;
    Result *result = NULL;
    if (solver->options.generators ? draw_in_group(solver, &rules, &turns, &error)
                                   : draw_any(solver, &turns, &error)) {
        Cube cube = turns_play(cube_solved(), &turns);
        result = result_new(LOYD_OK, "scrambled");
        result_own_text(result, "scramble", turns_print(&turns));
        result_text(result, "cube", facelets_of(&cube).letters);
        cube_add_rules(result, &rules);
        result_integer(result, "seed", (int64_t)solver->seeds.seed);
    } else {
        result = result_failure(&error);
    }
    moves_free(&turns);
    return result_finish(result);
}
