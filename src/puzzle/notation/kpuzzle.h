/* Definitions in the KPuzzle JSON of cubing.js. */
#ifndef LOYD_PUZZLE_NOTATION_KPUZZLE_H
#define LOYD_PUZZLE_NOTATION_KPUZZLE_H

#include "puzzle/notation/draft.h"

/* Reads all of the draft's source. */
bool kpuzzle_read(Draft *draft);

#endif
