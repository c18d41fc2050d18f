#include "search/path/distance_cache.h"

#include <stdlib.h>

#include "os/random.h"

enum {
    FIRST_ROOM = 64,
    SLOTS_A_BOARD = 6, /* while the table doubles, old and new together */
    ALLOCATION_BYTES = 24,
};

void distance_cache_release(DistanceCache *seen) {
    for (size_t i = 0; i < seen->capacity; i++) free(seen->slots[i].board);
    free(seen->slots);
    *seen = (DistanceCache){0};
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
static KnownDistance *slot_of(const DistanceCache *seen, const Board *board, uint64_t hash) {
    for (size_t at = (size_t)hash;; at++) {
        KnownDistance *slot = &seen->slots[at & (seen->capacity - 1)];
        if (!slot->board || (slot->hash == hash && board_equal(slot->board, board))) return slot;
    }
}

KnownDistance *distance_cache_find(const DistanceCache *seen, const Board *board) {
    KnownDistance *slot = seen->capacity ? slot_of(seen, board, hash_of(board)) : NULL;
    return slot && slot->board ? slot : NULL;
}

static bool grow(DistanceCache *seen) {
    DistanceCache larger = {.count = seen->count,
                            .capacity = seen->capacity ? 2 * seen->capacity : FIRST_ROOM};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < seen->capacity; i++) {
        const KnownDistance *old = &seen->slots[i];
        if (old->board) *slot_of(&larger, old->board, old->hash) = *old;
    }
    free(seen->slots);
    *seen = larger;
    return true;
}

KnownDistance *distance_cache_add(DistanceCache *seen, const Board *board) {
    if (2 * seen->count >= seen->capacity && !grow(seen)) return NULL;
    uint64_t hash = hash_of(board);
    KnownDistance *slot = slot_of(seen, board, hash);
    *slot = (KnownDistance){.hash = hash, .board = board_copy(board)};
    if (!slot->board) return NULL;
    seen->count++;
    return slot;
}
