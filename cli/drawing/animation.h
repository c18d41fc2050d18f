/* A solution as an animated SVG, which needs no script and no other file. A viewer that cannot
 * animate shows the board at the start. */
#ifndef LOYD_CLI_DRAWING_ANIMATION_H
#define LOYD_CLI_DRAWING_ANIMATION_H

#include "loyd.h"
#include "text.h"

/* The most moves that a picture of the result's board may have. */
size_t animation_limit(const loyd_result *result);

/* For a result with "moves", within that limit. A failure is remembered in the text. */
void write_animation(Text *text, const loyd_result *result);

#endif
