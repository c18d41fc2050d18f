#include "tile/path/distance_cache.h"

#include <stdlib.h>

#include "os/random.h"

enum {
    FIRST_CAPACITY = 64,
    SLOTS_A_BOARD = 6, /* while the table doubles, old and new together */
    ALLOCATION_BYTES = 24,
};

void distance_cache_release(DistanceCache *cache) {
    for (size_t i = 0; i < cache->capacity; i++) free(cache->slots[i].board);
    free(cache->slots);
    *cache = (DistanceCache){0};
}

size_t distance_cache_bytes_a_board(Shape shape) {
    return SLOTS_A_BOARD * sizeof(KnownDistance) + ALLOCATION_BYTES + sizeof(Board) +
           (size_t)shape_cells(shape) * sizeof(Tile);
}

static uint64_t hash_of(const Board *board) {
    uint64_t hash = 0;
    for (int cell = 0; cell < shape_cells(board->shape); cell++)
        hash = hash * 1000003 + board->tiles[cell];
    return random_mix(hash);
}

/* The board's slot, or the empty one that it would take. */
static KnownDistance *slot_of(const DistanceCache *cache, const Board *board, uint64_t hash) {
    for (size_t at = (size_t)hash;; at++) {
        KnownDistance *slot = &cache->slots[at & (cache->capacity - 1)];
        if (!slot->board || (slot->hash == hash && board_equal(slot->board, board))) return slot;
    }
}

KnownDistance *distance_cache_find(const DistanceCache *cache, const Board *board) {
    KnownDistance *slot = cache->capacity ? slot_of(cache, board, hash_of(board)) : NULL;
    return slot && slot->board ? slot : NULL;
}

static bool grow(DistanceCache *cache) {
    DistanceCache larger = {.count = cache->count,
                            .capacity = cache->capacity ? 2 * cache->capacity : FIRST_CAPACITY};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < cache->capacity; i++) {
        const KnownDistance *old = &cache->slots[i];
        if (old->board) *slot_of(&larger, old->board, old->hash) = *old;
    }
    free(cache->slots);
    *cache = larger;
    return true;
}

KnownDistance *distance_cache_add(DistanceCache *cache, const Board *board) {
    if (2 * cache->count >= cache->capacity && !grow(cache)) return NULL;
    uint64_t hash = hash_of(board);
    KnownDistance *slot = slot_of(cache, board, hash);
    *slot = (KnownDistance){.hash = hash, .board = board_copy(board)};
    if (!slot->board) return NULL;
    cache->count++;
    return slot;
}
