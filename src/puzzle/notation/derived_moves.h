/* Works out the moves that are defined by others. Each is composed once, and then used whole. */
#ifndef LOYD_PUZZLE_NOTATION_DERIVED_MOVES_H
#define LOYD_PUZZLE_NOTATION_DERIVED_MOVES_H

#include "puzzle/notation/draft.h"

/* For a draft that has all its moves. Fails if one is defined by way of itself. */
bool derive_moves(Draft *draft);

#endif
