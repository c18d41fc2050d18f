/* XXH64, by Yann Collet: a checksum against accidents that keeps up with memory. */
#ifndef LOYD_TABLE_CHECKSUM_H
#define LOYD_TABLE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

enum { CHECKSUM_STRIPE = 32 };

/* A checksum under way. Its value doesn't depend on how the bytes were cut. */
typedef struct {
    uint64_t seed;
    uint64_t length;
    uint64_t lanes[4];
    uint8_t tail[CHECKSUM_STRIPE]; /* the last length % CHECKSUM_STRIPE bytes */
} Checksum;

void checksum_start(Checksum *checksum, uint64_t seed);
void checksum_add(Checksum *checksum, const uint8_t *bytes, size_t size);
uint64_t checksum_value(const Checksum *checksum);

/* All three at once. */
uint64_t checksum_of(const uint8_t *bytes, size_t size, uint64_t seed);

#endif
