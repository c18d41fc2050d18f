/* Someone's moves, replayed: what verify and review share. */
#ifndef LOYD_CLI_COMMANDS_REPLAY_H
#define LOYD_CLI_COMMANDS_REPLAY_H

#include "session.h"

typedef loyd_result *Replayer(loyd_solver *solver, const loyd_board *board, const char *moves);

/* Puts each board of the input to `replayer`, with the moves of --moves if that was given. */
void replay_input(Session *session, Replayer *replayer);

/* The headline, such as "solved in 22 moves". It leaves the line open. */
void print_verdict(const loyd_result *result);

/* What follows the headline on a batch's line, which this ends. */
void print_verdict_briefly(const loyd_result *result);

/* The labelled lines that a lone board gets. */
void print_verdict_details(const loyd_result *result);

#endif
