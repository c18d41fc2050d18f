/* A sequence of moves in which neighbouring powers of a generator are merged. */
#ifndef LOYD_PUZZLE_GROUP_WORD_H
#define LOYD_PUZZLE_GROUP_WORD_H

#include "puzzle/model/puzzle.h"

enum { MAX_WORD = 1 << 14 };

typedef struct {
    int length; /* MAX_WORD for good, once it has been that long */
    uint8_t moves[MAX_WORD];
} Word;

enum { PRODUCT_IDENTITY = -1, PRODUCT_NO_MOVE = -2 };

/* The move that two powers of one generator make together, or one of those. */
int move_product(const Puzzle *puzzle, int first, int second);

void word_add(Word *word, const Puzzle *puzzle, int move);

#endif
