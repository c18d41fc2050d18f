/* loyd_cube_verify: replays someone's moves, and says where they end. */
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

/* The cube may be written as moves too, so the message must say which are at fault. */
static Result *blame_moves(const char *source, const Error *cause) {
    Error error = *cause;
    if (cause->fault == FAULT_INPUT)
        fail_input(&error, cause->code, "in the moves to replay: %s", cause->message);
    return result_error(source, &error);
}

loyd_result *loyd_cube_verify(loyd_solver *solver, const char *cube, const char *moves,
                              const char *source) {
    (void)solver;
    CubeInstance instance;
    Result *result = cube_instance_open(&instance, cube, source);
    if (result) return result;
    Moves turns = {0};
    Error error;
    if (!moves) moves = instance.entry.moves;
    if (!moves) {
        fail_input(&error, "moves", "no moves came with this cube; give them with --moves");
        result = result_error(source, &error);
    } else if (cube_read_turns(moves, &turns, &error)) {
        result = replay(&instance, &turns);
    } else {
        result = blame_moves(source, &error);
    }
    cube_entry_free(&instance.entry);
    moves_free(&turns);
    return result_finish(result);
}
