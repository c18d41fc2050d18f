/* loyd solve --svg */
#ifndef LOYD_CLI_COMMANDS_SOLVE_SVG_H
#define LOYD_CLI_COMMANDS_SOLVE_SVG_H

#include "session.h"

/* Solves the input's one board, and saves the picture of its solution. Whatever goes wrong, a file
 * that was there stays as it was. */
void solve_and_animate(Session *session);

#endif
