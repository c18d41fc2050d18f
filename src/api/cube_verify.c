/* loyd_cube_verify: replays someone's moves, and says where they end. */
#include "api/blame_moves.h"
#include "api/cube_open.h"
#include "api/solver.h"
#include "cube/model/facelets.h"
#include "cube/model/turns.h"
#include "cube/notation/cube_text.h"
#include "cube/solve/cube_instance.h"
#include "loyd/cube.h"

static Result *replay(const CubeInstance *instance, const Moves *turns) {
    Cube end = turns_play(instance->entry.cube, turns);
    Result *result = cube_is_solved(&end) ? cube_instance_result(instance, LOYD_OK, "solved")
                                          : cube_instance_result(instance, LOYD_NO, "unsolved");
    cube_add_moves(result, turns);
    result_text(result, "end", facelets_of(&end).letters);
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
