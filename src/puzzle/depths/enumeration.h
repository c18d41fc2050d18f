/* The legal positions that can be solved, numbered by breadth-first search from the goal. */
#ifndef LOYD_PUZZLE_DEPTHS_ENUMERATION_H
#define LOYD_PUZZLE_DEPTHS_ENUMERATION_H

#include "puzzle/depths/key_set.h"
#include "puzzle/depths/packing.h"

typedef struct {
    const Puzzle *puzzle;
    Effort *effort;
    Packing packing;
    KeySet found;
    uint32_t expanded; /* how many of them have had all their neighbours found */
    Colour *position;
    uint64_t *key;
} Enumeration;

/* Has found only the goal. */
Enumeration *enumeration_new(const Puzzle *puzzle, Effort *effort);

/* Accepts NULL. */
void enumeration_free(Enumeration *self);

/* Goes on until it is complete, or has found more than `limit`. */
bool enumeration_extend(Enumeration *self, uint32_t limit);

static inline bool enumeration_is_complete(const Enumeration *self) {
    return self->expanded == self->found.count;
}

/* Valid until the next call of this or of enumeration_extend. */
const Colour *enumeration_position(Enumeration *self, uint32_t number);

/* The number of the position after the move `from`, or of itself if that is NULL; or NO_KEY. */
uint32_t enumeration_find(Enumeration *self, const Colour *position, const Sticker *from);

#endif
