/* --show, for people: the boards along the way, side by side in rows. */
#ifndef LOYD_CLI_DRAWING_SHOW_H
#define LOYD_CLI_DRAWING_SHOW_H

#include "session.h"

/* Draws nothing unless --show was given and the result has moves. */
void show_moves(Session *session, const loyd_result *result);

#endif
