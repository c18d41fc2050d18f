/* Keys of one length, numbered from 0 in the order in which they were added. */
#ifndef LOYD_PUZZLE_DEPTHS_KEY_SET_H
#define LOYD_PUZZLE_DEPTHS_KEY_SET_H

#include "os/random.h"
#include "puzzle/depths/effort.h"

/* Starts as {words}. */
typedef struct {
    size_t words;
    uint32_t count, capacity;
    uint64_t *keys;
    uint32_t *cells; /* open addressing: a number plus 1 within `mask`, and hash bits above it */
    uint32_t cell_count, mask;
} KeySet;

#define NO_KEY UINT32_MAX

/* A set ignores the top byte, which may thus choose among several. */
static inline uint64_t key_hash(const uint64_t *key, size_t words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++) hash = random_mix(hash + key[i]);
    return hash;
}

static inline uint64_t *key_set_at(const KeySet *set, uint32_t number) {
    return set->keys + number * set->words;
}

/* Where a look-up starts. */
static inline size_t key_set_home(const KeySet *set, uint64_t hash) {
    return (size_t)((hash & UINT32_MAX) * set->cell_count >> 32);
}

/* The key's number, or NO_KEY. */
uint32_t key_set_find(const KeySet *set, const uint64_t *key);

/* Does nothing if it is there already. */
bool key_set_add(KeySet *set, const uint64_t *key, Effort *effort);

/* Removes the first `count` keys, and numbers the others anew. */
void key_set_drop(KeySet *set, uint32_t count);

void key_set_free(KeySet *set, Effort *effort);

#endif
