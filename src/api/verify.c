/* loyd_verify: replays someone's moves, and says where they end. */
#include "api/replay.h"
#include "api/solver.h"

static Result *verify_replay(loyd_solver *solver, const Instance *instance, const Replay *replay,
                             double start) {
    (void)start;
    return replay_result(replay, instance, solver->options.tile.show);
}

loyd_result *loyd_verify(loyd_solver *solver, const loyd_board *board, const char *moves) {
    enum { COPIES = 2 }; /* here, and in the caller's hands */
    return replay_answer(solver, board, moves, verify_replay, COPIES);
}
