/* Positions as one line of text. */
#ifndef LOYD_PUZZLE_NOTATION_PATTERN_TEXT_H
#define LOYD_PUZZLE_NOTATION_PATTERN_TEXT_H

#include "puzzle/model/definition.h"

/* A KPuzzle pattern, which position_read takes. `position` has the definition's own colours. NULL
 * if out of memory. */
char *position_print(const Definition *definition, const Colour *position);

#endif
