/* Tells the forms of a position apart, and reads each, but leaves its pieces unchecked: those of a
 * goal may differ from the definition's. */
#ifndef LOYD_PUZZLE_NOTATION_WRITTEN_POSITION_H
#define LOYD_PUZZLE_NOTATION_WRITTEN_POSITION_H

#include "puzzle/notation/pattern.h"

/* A result may have both a pattern and a scramble. A buffer that was not given has NULL bytes. */
typedef struct {
    const Definition *definition;
    Pattern *pattern; /* or NULL */
    Buffer scramble, moves;
} WrittenPosition;

/* Reads all of the source into `written`, which starts as zeros but for its definition, and is to
 * be freed in any case. The pattern points into the source's text. */
bool written_position_read(WrittenPosition *written, Source *source);
void written_position_free(WrittenPosition *written);

/* Fails unless it has the definition's pieces and is legal, after each of its moves too. */
bool written_position_colour(WrittenPosition *written, Colour *position, Source *source);

#endif
