#include "search/path/distance_cache.h"

#include <stdlib.h>

#include "os/random.h"

enum {
    FIRST_ROOM = 64,
    SLOTS_A_BOARD = 6, /* while the table doubles, old and new together */
    ALLOCATION_BYTES = 24,
};

void seen_release(Seen *seen) {
    for (size_t i = 0; i < seen->room; i++) free(seen->slots[i].board);
    free(seen->slots);
    *seen = (Seen){0};
}

size_t seen_bytes_a_board(Shape shape) {
    return SLOTS_A_BOARD * sizeof(Sighting) + ALLOCATION_BYTES + sizeof(Board) +
           (size_t)shape_cells(shape) * sizeof(Tile);
}

static uint64_t hash_of(const Board *board) {
    uint64_t hash = 0;
    for (int cell = 0; cell < shape_cells(board->shape); cell++)
        hash = hash * 1000003 + board->tiles[cell];
    return random_mix(hash);
}

/* The board's slot, or the empty one that it would take. */
static Sighting *slot_of(const Seen *seen, const Board *board, uint64_t hash) {
    for (size_t at = (size_t)hash;; at++) {
        Sighting *slot = &seen->slots[at & (seen->room - 1)];
        if (!slot->board || (slot->hash == hash && board_equal(slot->board, board))) return slot;
    }
}

Sighting *seen_find(const Seen *seen, const Board *board) {
    Sighting *slot = seen->room ? slot_of(seen, board, hash_of(board)) : NULL;
    return slot && slot->board ? slot : NULL;
}

static bool grow(Seen *seen) {
    Seen larger = {.count = seen->count, .room = seen->room ? 2 * seen->room : FIRST_ROOM};
    larger.slots = calloc(larger.room, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < seen->room; i++) {
        const Sighting *old = &seen->slots[i];
        if (old->board) *slot_of(&larger, old->board, old->hash) = *old;
    }
    free(seen->slots);
    *seen = larger;
    return true;
}

Sighting *seen_add(Seen *seen, const Board *board) {
    if (2 * seen->count >= seen->room && !grow(seen)) return NULL;
    uint64_t hash = hash_of(board);
    Sighting *slot = slot_of(seen, board, hash);
    *slot = (Sighting){.hash = hash, .board = board_copy(board)};
    if (!slot->board) return NULL;
    seen->count++;
    return slot;
}
