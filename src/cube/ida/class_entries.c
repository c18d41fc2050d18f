#include "cube/ida/class_entries.h"

#include <string.h>

typedef struct {
    const EntrySource *source;
    uint8_t *bytes;
    uint8_t moves[LONGEST_ROUTE];
} Filler;

/* Distances come in ascending order, so only an entry that is still at MOST_EXCESS changes. */
static inline void lower_entry(uint8_t *bytes, uint64_t entry, int excess) {
    unsigned byte = bytes[entry / 4], low = 1U << 2 * (entry % 4);
    bytes[entry / 4] = (uint8_t)(byte & ~(excess == 0   ? 3 * low
                                          : excess == 1 ? 2 * low
                                                        : byte >> 1 & low));
}

static inline __attribute__((always_inline)) void mark_along(const Filler *filler, Route route,
                                                             int length, int excess) {
    const EntrySource *source = filler->source;
    const CosetList list = source->layers->at[source->deepest].lists[route.class];
    const PruneTableShape shape = source->shape;
    uint8_t *bytes = filler->bytes;
    for (size_t i = 0; i < list.count; i++)
        lower_entry(bytes, entry_of(shape, route_follow(&route, length, list.edges[i])), excess);
}

/* Nearly all the time goes to the greatest excess. */
static void mark_route(const Filler *filler, const Cube *corners, int length) {
    const EntrySource *source = filler->source;
    Route route = route_back(source->maps, source->h48, corners, filler->moves, length);
    int excess = source->deepest + length - source->shape.base;
    if (excess < 2)
        mark_along(filler, route, length, excess);
    else if (length == 2)
        mark_along(filler, route, 2, 2);
    else
        mark_along(filler, route, 3, 2);
}

static void mark_routes(Filler *filler, const Cube *corners, int made, int length) {
    if (made == length || made == LONGEST_ROUTE) {
        mark_route(filler, corners, length);
        return;
    }
    for (uint32_t left = made ? moves_after(filler->moves[made - 1]) : ALL_MOVES; left;
         left &= left - 1) {
        filler->moves[made] = (uint8_t)__builtin_ctz(left);
        Cube moved = cube_compose(corners, &filler->source->h48->moves[filler->moves[made]]);
        mark_routes(filler, &moved, made + 1, length);
    }
}

/* Returns how many entries it changed. */
static uint64_t mark_listed(const Filler *filler, CosetList list) {
    uint64_t changed = 0;
    for (size_t i = 0; i < list.count; i++) {
        uint64_t entry = entry_of(filler->source->shape, list.edges[i]);
        changed += entry_excess(filler->bytes, entry) != 0;
        lower_entry(filler->bytes, entry, 0);
    }
    return changed;
}

/* Of the first `entries`, where all after them are at MOST_EXCESS. */
static void count_excesses(const uint8_t *bytes, size_t size, uint64_t entries, uint64_t *counts) {
    const uint64_t LOW_BITS = 0x5555555555555555;
    uint64_t zeros = 0, ones = 0, twos = 0;
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = UINT64_MAX;
        if (size - at >= sizeof word)
            memcpy(&word, bytes + at, sizeof word);
        else
            memcpy(&word, bytes + at, size - at);
        uint64_t low = word & LOW_BITS, high = word >> 1 & LOW_BITS;
        zeros += (uint64_t)__builtin_popcountll((low | high) ^ LOW_BITS);
        ones += (uint64_t)__builtin_popcountll(low & ~high);
        twos += (uint64_t)__builtin_popcountll(high & ~low);
    }
    memcpy(counts, (uint64_t[]){zeros, ones, twos, entries - zeros - ones - twos},
           4 * sizeof *counts);
}

void class_entries_fill(const EntrySource *source, uint32_t class, uint8_t *bytes,
                        uint64_t *counts) {
    PruneTableShape shape = source->shape;
    Filler filler = {source, .bytes = memset(bytes, 0xff, class_entry_bytes(shape))};
    for (int depth = 0; depth <= source->deepest; depth++)
        counts[depth] = mark_listed(&filler, source->layers->at[depth].lists[class]);
    Cube corners = cube_of_corner_code(source->h48->class_codes[class]);
    for (int length = 1; source->deepest + length < shape.base + MOST_EXCESS; length++)
        mark_routes(&filler, &corners, 0, length);

    uint64_t entries = entry_of(shape, edge_code(H48_ROWS, 0) - 1) + 1;
    count_excesses(bytes, class_entry_bytes(shape), entries, counts + shape.base);
    for (int depth = 0; depth < shape.base; depth++) counts[shape.base] -= counts[depth];
}
