/* Boards drawn in text, side by side. */
#ifndef LOYD_CLI_DRAWING_DRAW_H
#define LOYD_CLI_DRAWING_DRAW_H

#include "loyd.h"

/* The result's "board" and "goal". */
void draw_board_and_goal(const loyd_result *result);

/* The result's "board" once for each of its "parts" that has "tiles", with only those showing. They
 * are numbered from 1, depth first, and the parts of one compound stand side by side. */
void draw_patterns(const loyd_result *result);

#endif
