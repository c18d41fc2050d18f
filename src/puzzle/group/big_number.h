/* Whole numbers of any size, with just the arithmetic that a group's order needs. */
#ifndef LOYD_PUZZLE_GROUP_BIG_NUMBER_H
#define LOYD_PUZZLE_GROUP_BIG_NUMBER_H

#include "puzzle/depths/effort.h"

typedef struct {
    size_t count;
    uint32_t limbs[]; /* of nine digits each, lowest first */
} BigNumber;

/* With room for that many multiplications. For effort_free. */
BigNumber *big_number_new(uint32_t value, size_t multiplications, Effort *effort);

/* Multiplies and then divides, which must leave no remainder. Both are under a billion, as `value`
 * is. */
void big_number_scale(BigNumber *number, uint32_t multiplier, uint32_t divisor);

bool big_number_equals(const BigNumber *a, const BigNumber *b);

/* For effort_free. */
char *big_number_decimal(const BigNumber *number, Effort *effort);

#endif
