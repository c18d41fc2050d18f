/* How symmetries are held. symmetry.h says what each one does. */
#ifndef LOYD_PUZZLE_GROUP_SYMMETRY_LIST_H
#define LOYD_PUZZLE_GROUP_SYMMETRY_LIST_H

#include "puzzle/model/puzzle.h"

enum { MAX_SYMMETRIES = 512 };

typedef struct {
    uint8_t *moves;
    Sticker *stickers; /* those of a slot go to one slot */
    Colour *colours;
} Symmetry;

/* A group, whose members differ in their `moves`. The first is the identity. */
typedef struct {
    int count;
    Symmetry *members;
    uint16_t *products; /* [a * count + b] renames the moves as a does and then b */
} Symmetries;

/* That many members, all zeros. NULL if out of memory. */
Symmetries *symmetries_with_room(const Puzzle *puzzle, int count);
void symmetries_free(Symmetries *symmetries);

#endif
