#include "puzzle/group/big_number.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LIMB_DIGITS = 9, RADIX = 1000000000 };

BigNumber *big_number_new(uint32_t value, size_t multiplications, Effort *effort) {
    BigNumber *number =
        effort_alloc(effort, 1, sizeof *number + (multiplications + 1) * sizeof(uint32_t));
    if (number) number->limbs[number->count++] = value;
    return number;
}

void big_number_scale(BigNumber *number, uint32_t multiplier, uint32_t divisor) {
    uint64_t carry = 0;
    for (size_t i = 0; i < number->count; i++) {
        carry += (uint64_t)number->limbs[i] * multiplier;
        number->limbs[i] = (uint32_t)(carry % RADIX);
        carry /= RADIX;
    }
    number->limbs[number->count++] = (uint32_t)carry;
    uint64_t remainder = 0;
    for (size_t i = number->count; i-- > 0;) {
        remainder = remainder * RADIX + number->limbs[i];
        number->limbs[i] = (uint32_t)(remainder / divisor);
        remainder %= divisor;
    }
    while (number->count > 1 && !number->limbs[number->count - 1]) number->count--;
}

bool big_number_equals(const BigNumber *a, const BigNumber *b) {
    return a->count == b->count && !memcmp(a->limbs, b->limbs, a->count * sizeof(uint32_t));
}

char *big_number_decimal(const BigNumber *number, Effort *effort) {
    char *text = effort_alloc(effort, number->count * LIMB_DIGITS + 1, 1), *end = text;
    for (size_t i = number->count; text && i-- > 0;)
        end += snprintf(end, LIMB_DIGITS + 1, "%0*" PRIu32, end == text ? 1 : LIMB_DIGITS,
                        number->limbs[i]);
    return text;
}
