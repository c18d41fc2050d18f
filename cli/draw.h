/* Pictures made of text. Boards are given as the library prints them. */
#ifndef LOYD_CLI_DRAW_H
#define LOYD_CLI_DRAW_H

#include "loyd.h"

/* The result's "board" and "goal". */
void draw_board_and_goal(const loyd_result *result);

/* Each board of the result's "path", if it has one; side by side on a terminal. */
void draw_path(const loyd_result *result);

/* A bar for each count in the result's "histogram". */
void draw_histogram(const loyd_result *result);

#endif
