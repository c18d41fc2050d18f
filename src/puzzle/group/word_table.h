/* A short word for each element of a chain's transversals (Minkwitz 1998), by which any element of
 * the group can be written in moves. It depends only on the puzzle. Illegal is ignored. */
#ifndef LOYD_PUZZLE_GROUP_WORD_TABLE_H
#define LOYD_PUZZLE_GROUP_WORD_TABLE_H

#include "os/random.h"
#include "puzzle/depths/effort.h"
#include "puzzle/group/word.h"

typedef struct WordTable WordTable;

/* Reaches LIMIT_STEPS if the words would be too long. */
WordTable *word_table_new(const Puzzle *puzzle, Effort *effort);

/* Accepts NULL. */
void word_table_free(WordTable *self);

/* A uniformly random element, whose word is valid until the next call. */
const Word *word_table_draw(WordTable *self, Random *random);

#endif
