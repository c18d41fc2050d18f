/* A position as a *key*: the colour of the first sticker of each slot, which tells the others, in
 * as few bits as its orbit needs. */
#ifndef LOYD_PUZZLE_DEPTHS_PACKING_H
#define LOYD_PUZZLE_DEPTHS_PACKING_H

#include "puzzle/depths/effort.h"
#include "puzzle/model/puzzle.h"

typedef struct {
    Sticker sticker;
    uint16_t orientations;
    Colour lowest, mask; /* of the orbit's colours */
    uint16_t word, shift;
} Field;

typedef struct {
    int slots;
    size_t words; /* of a key; at least 1 */
    Field *fields;
    Colour *following; /* each colour's neighbour on its piece */
} Packing;

/* Must be freed even if it fails. */
bool packing_init(Packing *packing, const Puzzle *puzzle, Effort *effort);
void packing_free(Packing *packing, Effort *effort);

/* The key of the position after the move `from`, or of itself if that is NULL. */
static inline void pack(const Packing *packing, const Colour *position, const Sticker *from,
                        uint64_t *key) {
    uint64_t bits = 0;
    for (int i = 0; i < packing->slots; i++) {
        const Field *field = &packing->fields[i];
        if (i && !field->shift) {
            *key++ = bits;
            bits = 0;
        }
        Colour colour = position[from ? from[field->sticker] : field->sticker];
        bits |= (uint64_t)(colour - field->lowest) << field->shift;
    }
    *key = bits;
}

void unpack(const Packing *packing, const uint64_t *key, Colour *position);

#endif
