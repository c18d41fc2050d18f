/* A picture of the input's one board: what `solve --svg` and `explain --svg` share. */
#ifndef LOYD_CLI_DRAWING_SVG_OUTPUT_H
#define LOYD_CLI_DRAWING_SVG_OUTPUT_H

#include "session.h"

typedef struct {
    /* The answer to draw; or NULL, having reported why there is none. */
    loyd_result *(*ask)(Session *session, const loyd_board *board);
    void (*save)(Session *session, const loyd_result *result);
    const char *if_none, *if_several; /* usage errors, for an input of so many boards */
} SvgOutput;

/* Has the session receive the answer, and saves its picture at the end of the input, since only
 * then is a board known to be alone. After a signal or an error nothing is saved. */
void answer_and_draw(Session *session, const SvgOutput *output);

#endif
