/* A position as a few numbers, each with its own table of moves. They come from the order of each
 * orbit's pieces and from how they are turned, which the moves change independently. */
#ifndef LOYD_PUZZLE_DEPTHS_FACTORS_H
#define LOYD_PUZZLE_DEPTHS_FACTORS_H

#include "puzzle/depths/effort.h"
#include "puzzle/model/puzzle.h"

/* The goal's value is 0. */
typedef struct {
    size_t size;
    uint32_t *after; /* for each move in turn, from each value */
} Factor;

/* Each has two values or more, so no memory could hold the product of more. */
enum { MAX_FACTORS = 64 };

typedef struct {
    int count;
    Factor of[MAX_FACTORS]; /* largest first */
} Factors;

/* Ignores Illegal. False if there is none, or one is too large for a table, or their product is
 * over `max_product`. Must be freed even then. */
bool factors_init(Factors *factors, const Puzzle *puzzle, uint64_t max_product, Effort *effort);
void factors_free(Factors *factors, Effort *effort);

#endif
