/* Someone's moves, played on their board. */
#ifndef LOYD_API_REPLAY_H
#define LOYD_API_REPLAY_H

#include "tile/solve/instance.h"

typedef struct {
    const char *text;
    Moves legal;         /* the steps of the moves before the first illegal one */
    size_t legal_length; /* those moves, in the instance's metric */
    size_t length;       /* all that the text holds, likewise */
    Board *end;          /* where the legal ones lead */
} Replay;

/* Makes an unfinished result of a replay, in a call that began at `start`. */
typedef Result *ReplayHandler(loyd_solver *solver, const Instance *instance, const Replay *replay,
                              double start);

/* The finished result for `moves`, or with that NULL the board's own: `examine`'s, or an error.
 * Meanwhile that many `copies` of the moves, as text and as steps, count against the memory cap,
 * and they are refused if those can't fit in it. */
Result *replay_answer(loyd_solver *solver, const Entry *board, const char *moves,
                      ReplayHandler *examine, int copies);

/* The whole result of verifying, unfinished, so that more fields may be added. */
Result *replay_result(const Replay *replay, const Instance *instance, bool show);

#endif
