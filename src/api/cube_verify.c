/* loyd_cube_verify: replays someone's moves, and says where they end. */
#include <stdio.h>
#include <stdlib.h>

#include "api/blame_moves.h"
#include "api/cube_open.h"
#include "api/solver.h"
#include "cube/model/facelets.h"
#include "cube/model/turns.h"
#include "cube/notation/cube_text.h"
#include "cube/solve/cube_instance.h"
#include "loyd/cube.h"

static void add_illegal(Result *result, const Moves *turns, size_t index) {
    char *name = turns_print(&(Moves){.steps = &turns->steps[index], .count = 1});
    char explanation[64];
    if (name) snprintf(explanation, sizeof explanation, "%s is not among the generators", name);
    result_integer(result, "illegal_move", (int64_t)index + 1);
    result_text(result, "explanation", name ? explanation : NULL);
    free(name);
}

static Result *replay(const CubeInstance *instance, const Moves *turns) {
    const CubeRules *rules = &instance->entry.rules;
    size_t allowed = 0;
    while (allowed < turns->count && cube_rules_allow(rules, turns->steps[allowed])) allowed++;
    bool legal = allowed == turns->count;
    Cube end = turns_play(instance->entry.cube, &(Moves){.steps = turns->steps, .count = allowed});
    Result *result = legal && cube_rules_are_met(rules, &end)
                         ? cube_instance_result(instance, LOYD_OK, "solved")
                         : cube_instance_result(instance, LOYD_NO, legal ? "unsolved" : "illegal");
    cube_add_turns(result, rules, turns);
    result_text(result, "end", facelets_of(&end).letters);
    if (!legal) add_illegal(result, turns, allowed);
    return result;
}

loyd_result *loyd_cube_verify(loyd_solver *solver, const char *cube, const char *moves,
                              const char *source) {
    CubeInstance instance;
    Result *result = cube_open(&instance, &solver->options, cube, source);
    if (result) return result;
    Moves turns = {0};
    Error error;
    if (!moves) moves = instance.entry.moves;
    if (!moves) {
        result = lack_moves(source, "cube");
    } else if (cube_read_turns(moves, &turns, &error)) {
        result = replay(&instance, &turns);
    } else {
        result = blame_moves(source, &error);
    }
    cube_entry_free(&instance.entry);
    moves_free(&turns);
    return result_finish(result);
}
