#include "puzzle/depths/key_set.h"

#include <string.h>

enum { MAX_CAPACITY = 1 << 30, PREFETCH_DISTANCE = 16 };

static uint32_t tag_of(const KeySet *set, uint64_t hash) {
    return (uint32_t)(hash >> 24) & ~set->mask;
}

static bool holds(const KeySet *set, uint32_t cell, const uint64_t *key) {
    const uint64_t *held = key_set_at(set, (cell & set->mask) - 1);
    size_t same = 0;
    while (same < set->words && held[same] == key[same]) same++;
    return same == set->words;
}

/* The key's cell, or the empty one that it would get. */
static inline uint32_t *cell_of(const KeySet *set, const uint64_t *key, uint64_t hash) {
    uint32_t tag = tag_of(set, hash);
    for (size_t at = key_set_home(set, hash);; at = at + 1 < set->cell_count ? at + 1 : 0) {
        uint32_t *cell = &set->cells[at];
        if (!*cell || ((*cell & ~set->mask) == tag && holds(set, *cell, key))) return cell;
    }
}

static void fill_cells(KeySet *set) {
    for (uint32_t number = 0; number < set->count; number++) {
        if (number + PREFETCH_DISTANCE < set->count) {
            uint64_t ahead = key_hash(key_set_at(set, number + PREFETCH_DISTANCE), set->words);
            __builtin_prefetch(&set->cells[key_set_home(set, ahead)]);
        }
        const uint64_t *key = key_set_at(set, number);
        uint64_t hash = key_hash(key, set->words);
        *cell_of(set, key, hash) = tag_of(set, hash) | (number + 1);
    }
}

static bool grow(KeySet *set, Effort *effort) {
    KeySet larger = {set->words, set->count, .capacity = set->capacity + set->capacity / 2 + 8};
    if (larger.capacity > MAX_CAPACITY) return effort_fail(effort, LIMIT_BYTES);
    larger.cell_count = larger.capacity + larger.capacity / 2;
    while (larger.mask < larger.capacity) larger.mask = 2 * larger.mask + 1;
    larger.keys = effort_alloc(effort, larger.capacity, set->words * sizeof(uint64_t));
    larger.cells = larger.keys ? effort_alloc(effort, larger.cell_count, sizeof(uint32_t)) : NULL;
    if (!larger.cells) {
        key_set_free(&larger, effort);
        return false;
    }
    if (set->count) memcpy(larger.keys, set->keys, set->count * set->words * sizeof(uint64_t));
    key_set_free(set, effort);
    *set = larger;
    fill_cells(set);
    return true;
}

uint32_t key_set_find(const KeySet *set, const uint64_t *key) {
    uint32_t cell = set->count ? *cell_of(set, key, key_hash(key, set->words)) : 0;
    return cell ? (cell & set->mask) - 1 : NO_KEY;
}

bool key_set_add(KeySet *set, const uint64_t *key, Effort *effort) {
    if (set->count == set->capacity && !grow(set, effort)) return false;
    uint64_t hash = key_hash(key, set->words);
    uint32_t *cell = cell_of(set, key, hash);
    if (*cell) return true;
    memcpy(key_set_at(set, set->count), key, set->words * sizeof(uint64_t));
    *cell = tag_of(set, hash) | ++set->count;
    return true;
}

void key_set_drop(KeySet *set, uint32_t count) {
    set->count -= count;
    memmove(set->keys, key_set_at(set, count), set->count * set->words * sizeof(uint64_t));
    memset(set->cells, 0, set->cell_count * sizeof(uint32_t));
    fill_cells(set);
}

void key_set_free(KeySet *set, Effort *effort) {
    effort_free(effort, set->keys);
    effort_free(effort, set->cells);
}
