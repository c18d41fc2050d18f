/* The errors for moves to replay, where the input may be written as moves too. */
#ifndef LOYD_API_BLAME_MOVES_H
#define LOYD_API_BLAME_MOVES_H

#include "text/result.h"

/* Says that the fault is theirs. */
Result *blame_moves(const char *source, const Error *cause);

/* Says that none came with that kind of thing. */
Result *lack_moves(const char *source, const char *thing);

#endif
