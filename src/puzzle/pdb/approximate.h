/* Logarithms and powers to about three digits, without the maths library. */
#ifndef LOYD_PUZZLE_PDB_APPROXIMATE_H
#define LOYD_PUZZLE_PDB_APPROXIMATE_H

#include <string.h>

#include <stdint.h>

/* Of a positive number. */
static inline double log_2(double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    int exponent = (int)(bits >> 52) - 1022;
    bits = (bits & ~((uint64_t)0xfff << 52)) | (uint64_t)1022 << 52;
    double fraction = 0; /* from 1/2 to 1, so that numbers just under 1 come out best */
    memcpy(&fraction, &bits, sizeof fraction);
    double z = (fraction - 1) / (fraction + 1);
    return exponent + 2.88539 * z * (1 + z * z * (1.0 / 3 + z * z * (1.0 / 5 + z * z / 7)));
}

static inline double exp_2(double power) {
    if (power < -1000) return 0;
    int whole = power < 1000 ? (int)power : 1000;
    uint64_t bits = (uint64_t)(whole + 1023) << 52;
    double scale = 0;
    memcpy(&scale, &bits, sizeof scale);
    double x = (power - whole) * 0.693147;
    return scale * (1 + x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4 * (1 + x / 5)))));
}

static inline double power_of(double base, double power) {
    return exp_2(log_2(base) * power);
}

#endif
