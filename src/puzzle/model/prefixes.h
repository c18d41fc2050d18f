/* Canonical sequences of one length from a position, which split a tree into numbered parts.
 *
 * Of those that reach the same position, only the first in dictionary order need be kept, and none
 * if a shorter one reaches it: each position's first shortest sequence starts with such a one. */
#ifndef LOYD_PUZZLE_MODEL_PREFIXES_H
#define LOYD_PUZZLE_MODEL_PREFIXES_H

#include "puzzle/model/sequences.h"

typedef struct {
    int length;
    size_t count;
    uint8_t *moves;
} Prefixes;

/* The least length, below `depth` unless that is 0, at which there are about that many. They take a
 * few megabytes at most. */
int prefixes_length(const Sequences *sequences, double wanted, int depth);

/* With `distinct`, it keeps only those. False if out of memory, when there is nothing to release.
 */
bool prefixes_init(Prefixes *prefixes, const Sequences *sequences, const Colour *position,
                   int length, bool distinct);
void prefixes_release(Prefixes *prefixes);

static inline const uint8_t *prefixes_get(const Prefixes *prefixes, size_t number) {
    return prefixes->moves + number * (size_t)prefixes->length;
}

#endif
