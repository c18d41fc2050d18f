/* A look-up of Kernel16 with WebAssembly's vectors.
 *
 * They can neither gather bits nor shift each lane for itself. So sixteen boards are transposed, to
 * give each child a lane, and all are read together a cell at a time. */
#include "tile/ida/kernel_16_round.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>

enum { LANES = 16, PAIRS = KERNEL_16_CELLS / 2 };

typedef uint8_t Bytes __attribute__((vector_size(LANES)));
typedef uint16_t Shorts __attribute__((vector_size(LANES)));
typedef uint32_t Words __attribute__((vector_size(LANES)));

/* The look-ups under way, each of the group whose tile moves. */
typedef struct {
    uint8_t groups[ROUND_ROOM]; /* its group shift */
    uint8_t region_shifts[ROUND_ROOM];
    uint16_t cells[ROUND_ROOM];
    uint16_t ranks[ROUND_ROOM];
    uint32_t entries[ROUND_ROOM];
    const uint8_t *addresses[ROUND_ROOM];
    uint16_t bytes[ROUND_ROOM];
} Probes;

INLINE Bytes load(const void *from) {
    return (Bytes)wasm_v128_load(from);
}

INLINE void store(void *to, Bytes bytes) {
    wasm_v128_store(to, (v128_t)bytes);
}

/* Replaces each byte by its item in the table, or by 0 if there is none. */
INLINE Bytes translate(Bytes table, Bytes bytes) {
    return (Bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)bytes);
}

/* 0 for a number over 7. */
INLINE Bytes bits_numbered(Bytes numbers) {
    return translate((Bytes){1, 2, 4, 8, 16, 32, 64, 128}, numbers);
}

INLINE Bytes interleave_low(Bytes a, Bytes b) {
    return (Bytes)wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

INLINE Bytes interleave_high(Bytes a, Bytes b) {
    return (Bytes)wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                                     31);
}

/* Shifting bytes is slow on x86. */
INLINE Bytes high_nibbles(Bytes bytes) {
    return (Bytes)((Shorts)bytes >> 4) & 15;
}

/* Gives `pairs[i]` byte i of each parent's board, and each child its parent's cost. */
INLINE void read_parents(int v, Round *round, size_t first, Bytes pairs[PAIRS]) {
#pragma unroll
    for (size_t i = 0; i < LANES; i++) {
        const Kernel16Node *parent = &round->parents[round->moves[first + i] / EDGES];
        round->costs[v][first + i] = parent->costs[v];
        pairs[i / 2] = (Bytes)(i % 2 ? wasm_v128_load64_lane(&parent->boards[v], pairs[i / 2], 1)
                                     : wasm_v128_load64_zero(&parent->boards[v]));
    }
    /* Each step turns the seven bits of a byte's place by one. */
#pragma unroll
    for (int step = 0; step < 4; step++) {
        Bytes last[PAIRS];
#pragma unroll
        for (size_t i = 0; i < PAIRS; i++) last[i] = pairs[i];
#pragma unroll
        for (size_t i = 0; i < PAIRS / 2; i++) {
            pairs[2 * i] = interleave_low(last[i], last[i + PAIRS / 2]);
            pairs[2 * i + 1] = interleave_high(last[i], last[i + PAIRS / 2]);
        }
    }
}

/* `shifts` are those of cells. Gives the part of the board's byte that each takes, or 0. */
INLINE Bytes nibbles_at(Bytes shifts, int pair) {
    return translate((Bytes){0x0f, 0, 0, 0, 0xf0}, shifts - (uint8_t)(8 * pair));
}

INLINE Bytes tiles_at(const Bytes pairs[PAIRS], Bytes shifts) {
    Bytes tiles = {0};
#pragma unroll
    for (int i = 0; i < PAIRS; i++) tiles |= pairs[i] & nibbles_at(shifts, i);
    return (tiles & 15) | high_nibbles(tiles);
}

/* The groups of sixteen children, as far as their boards have been read. */
typedef struct {
    Bytes first_tiles;
    Bytes unmet; /* a bit for each label */
    Bytes unmet_count;
    Bytes others; /* a bit for each of the last eight cells, unless the group has it */
    Shorts ranks[2];
} Reading;

/* A step of order_rank. A cell outside the group multiplies the rank by 1, and adds 0. */
INLINE void read_cell(Reading *reading, Bytes tiles) {
    const Bytes zeros = {0};
    const v128_t ones = wasm_i8x16_const_splat(1);
    Bytes label = bits_numbered(tiles - reading->first_tiles) & reading->unmet;
    Bytes other = (Bytes)(label == 0);
    Bytes smaller = (Bytes)wasm_u8x16_sub_sat((v128_t)label, ones) & reading->unmet;
    Bytes digits = (Bytes)wasm_i8x16_popcnt((v128_t)smaller);
    Bytes radices = (Bytes)wasm_u8x16_max(
        wasm_u8x16_sub_sat((v128_t)reading->unmet_count, (v128_t)other), ones);
    reading->ranks[0] = reading->ranks[0] * (Shorts)interleave_low(radices, zeros) +
                        (Shorts)interleave_low(digits, zeros);
    reading->ranks[1] = reading->ranks[1] * (Shorts)interleave_high(radices, zeros) +
                        (Shorts)interleave_high(digits, zeros);
    reading->unmet ^= label;
    reading->unmet_count -= (Bytes)wasm_u8x16_min((v128_t)label, ones);
    /* An average shifts the new bit in at the top. */
    reading->others = (Bytes)wasm_u8x16_avgr((v128_t)reading->others, (v128_t)other);
}

/* Returns the groups' cells. Unrolled, the loop would want more registers than x86 has. */
INLINE Bytes read_eight_cells(Reading *reading, const Bytes *pairs) {
    reading->others = (Bytes){0};
#pragma nounroll
    for (int i = 0; i < PAIRS / 2; i++) {
        read_cell(reading, pairs[i] & 15);
        read_cell(reading, high_nibbles(pairs[i]));
    }
    return ~reading->others;
}

INLINE void find_groups(const Kernel16Registers *lookup, int v, Round *round, size_t count,
                        Probes *probes) {
    for (size_t first = 0; first < count; first += LANES) {
        Bytes pairs[PAIRS];
        read_parents(v, round, first, pairs);
        Bytes edges = (Bytes)wasm_u8x16_narrow_i16x8(
            (v128_t)((Shorts)load(&round->moves[first]) % EDGES),
            (v128_t)((Shorts)load(&round->moves[first + LANES / 2]) % EDGES));
        Bytes blanks = (Bytes)((Shorts)edges >> 2) & 15;
        Bytes steps = translate(load(lookup->steps), edges % DIRECTIONS);
        Bytes from = translate(load(lookup->cell_shifts), blanks + steps);
        Bytes to = translate(load(lookup->cell_shifts), blanks);
        Bytes tiles = tiles_at(pairs, from);
        Bytes twice = tiles | (Bytes)((Shorts)tiles << 4);
#pragma unroll
        for (int i = 0; i < PAIRS; i++)
            pairs[i] ^= twice & (nibbles_at(from, i) | nibbles_at(to, i));
        store(&probes->groups[first], translate(load(lookup->group_shifts), tiles));
        store(&probes->region_shifts[first], from - (Bytes)((Shorts)from >> 2));

        Bytes sizes = translate(load(lookup->group_sizes), tiles);
        Reading reading = {.first_tiles = translate(load(lookup->first_tiles), tiles),
                           .unmet = bits_numbered(sizes) - 1,
                           .unmet_count = sizes};
        Bytes low = read_eight_cells(&reading, pairs);
        Bytes high = read_eight_cells(&reading, pairs + PAIRS / 2);
        store(&probes->cells[first], interleave_low(low, high));
        store(&probes->cells[first + LANES / 2], interleave_high(low, high));
        store(&probes->ranks[first], (Bytes)reading.ranks[0]);
        store(&probes->ranks[first + LANES / 2], (Bytes)reading.ranks[1]);
    }
}

INLINE void find_entries(const Kernel16 *self, int v, size_t count, Probes *probes) {
    const Kernel16Registers *lookup = &self->lookups[v].registers;
    Bytes all_bits = load(lookup->bits);
    Bytes all_row_bits =
        (Bytes)wasm_i32x4_shuffle(load(lookup->sizes), load(&lookup->sizes[2]), 0, 2, 4, 6);
    for (size_t first = 0; first < count; first += 4) {
        Words cohorts = {0};
#pragma unroll
        for (size_t i = 0; i < 4; i++)
            cohorts[i] = (uint32_t)kernel_16_cohort(self->cohorts[probes->cells[first + i]],
                                                    probes->region_shifts[first + i]);
        Bytes groups = (Bytes)wasm_v128_load32_zero(&probes->groups[first]);
        groups = interleave_low(groups, groups);
        /* Of the four bytes of each group's item. */
        Bytes places = (Bytes)(2 * (Words)interleave_low(groups, groups) + 0x03020100);
        Words ranks = (Words)wasm_u32x4_load16x4(&probes->ranks[first]);
        Words entries = ranks * (Words)translate(all_row_bits, places) + cohorts;
        store(&probes->entries[first], (Bytes)entries);
        store(&probes->addresses[first], (Bytes)((Words)translate(all_bits, places) + entries / 8));
    }
}

/* There is no prefetch. The shorter this loop, the more of its reads are under way at once. */
INLINE void read_entries(size_t count, Probes *probes) {
    for (size_t first = 0; first < count; first += 4) {
#pragma unroll
        for (size_t i = 0; i < 4; i++) probes->bytes[first + i] = *probes->addresses[first + i];
    }
}

/* A distance's bit 0 always changes, and the table gives its new bit 1. It has risen, and the cost
 * with it by 2, if bit 1 changes just when bit 0 was set. */
INLINE Shorts update_costs(Shorts costs, const Probes *probes, size_t first) {
    Bytes places =
        (Bytes)wasm_u16x8_narrow_i32x4((v128_t)((Words)load(&probes->entries[first]) % 8),
                                       (v128_t)((Words)load(&probes->entries[first + 4]) % 8));
    Shorts clear = (Shorts)((Shorts)(bits_numbered(places) & load(&probes->bytes[first])) == 0);
    Shorts bit_0 = (Shorts)interleave_low(bits_numbered(load(&probes->groups[first])), (Bytes){0});
    Shorts changed = ~(costs ^ clear) & 2 * bit_0;
    Shorts risen = (Shorts)(changed == 2 * (costs & bit_0));
    return (costs ^ bit_0 ^ changed) + (risen & 2 << COST_SHIFT);
}

INLINE size_t keep_under(const Kernel16 *self, int v, Round *round, size_t count, unsigned limit,
                         const Probes *probes) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i += LANES / 2) {
        Shorts costs = update_costs((Shorts)load(&round->costs[v][i]), probes, i);
        unsigned lanes = wasm_i16x8_bitmask((v128_t)(costs < (uint16_t)limit));
        /* Lanes past the last child hold anything. */
        lanes &= count - i < LANES / 2 ? (1U << (count - i)) - 1 : ~0U;
        Bytes to_front = load(self->to_front[lanes]);
        store(&round->moves[kept], translate(load(&round->moves[i]), to_front));
        if (v) store(&round->costs[0][kept], translate(load(&round->costs[0][i]), to_front));
        store(&round->costs[v][kept], translate((Bytes)costs, to_front));
        kept += (size_t)__builtin_popcount(lanes);
    }
    return kept;
}

size_t kernel_16_filter_simd128(const Kernel16 *self, int v, Round *round, size_t count,
                                unsigned limit) {
    /* Spare lanes look the first child up again, so that they read within the tables. */
    Bytes spare = (Bytes)wasm_v128_load16_splat(round->moves);
    store(&round->moves[count], spare);
    store(&round->moves[count + LANES / 2], spare);
    Probes probes;
    find_groups(&self->lookups[v].registers, v, round, count, &probes);
    find_entries(self, v, count, &probes);
    read_entries(count, &probes);
    return keep_under(self, v, round, count, limit, &probes);
}
#endif
