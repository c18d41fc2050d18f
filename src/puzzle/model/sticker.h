/* Every permutation puzzle is held as coloured stickers, which its moves permute.
 *
 * A *slot* holds a piece, and has a sticker for each of its orientations. A *position* is a colour
 * for each sticker. Identical pieces have the same colours, and a piece whose orientation counts
 * modulo k repeats its first k, so neither needs any other code. */
#ifndef LOYD_PUZZLE_MODEL_STICKER_H
#define LOYD_PUZZLE_MODEL_STICKER_H

#include <stdint.h>

enum { MAX_STICKERS = 16384, MAX_PUZZLE_MOVES = 255 };

typedef uint16_t Sticker;
typedef uint16_t Colour;

/* No position after a move may have this colour on this sticker. */
typedef struct {
    Sticker sticker;
    Colour colour;
} Illegal;

/* A move is an array `from`: each sticker gets the colour that was on that one. Applied to a move,
 * in place of a position, this gives the two in turn. */
static inline void permute(uint16_t *after, const uint16_t *before, const Sticker *from,
                           int stickers) {
    for (int i = 0; i < stickers; i++) after[i] = before[from[i]];
}

#endif
