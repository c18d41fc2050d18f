/* Hashing, comparing and copying states of any size. Those of one word are spared a call. */
#ifndef LOYD_GRAPH_STATE_HASH_H
#define LOYD_GRAPH_STATE_HASH_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline bool states_equal(const void *a, const void *b, size_t size) {
    return (size == sizeof(uint64_t) ? memcmp(a, b, sizeof(uint64_t)) : memcmp(a, b, size)) == 0;
}

static inline void state_copy(void *to, const void *from, size_t size) {
    if (size == sizeof(uint64_t))
        memcpy(to, from, sizeof(uint64_t));
    else
        memcpy(to, from, size);
}

static inline uint64_t hash_mix(uint64_t hash) {
    hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
    return (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9;
}

static inline uint64_t state_hash(const void *state, size_t size) {
    const unsigned char *bytes = state;
    uint64_t hash = 0;
    if (size == sizeof hash) {
        memcpy(&hash, state, sizeof hash);
        return hash_mix(hash);
    }
    for (uint64_t word; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_mix(hash ^ word);
    }
    if (!size) return hash;
    uint64_t tail = 0;
    while (size) tail = tail << 8 | bytes[--size];
    return hash_mix(hash ^ tail);
}

/* One of up to 2^32 slots, chosen by the hash's upper half. */
static inline size_t hash_place(uint64_t hash, size_t slots) {
    return (size_t)((hash >> 32) * slots >> 32);
}

#endif
