/* A round of the loop in kernel_16_loop.c, which WebAssembly filters in a way of its own. */
#ifndef LOYD_TILE_IDA_KERNEL_16_ROUND_H
#define LOYD_TILE_IDA_KERNEL_16_ROUND_H

#include "tile/ida/kernel_16_tables.h"

/* Vectors may reach past the last child. */
enum { ROUND_ROOM = MAX_CHILDREN + 16 };

typedef struct {
    Kernel16Node parents[BATCH];

    /* The children under way: the parent's place, times EDGES, plus the edge. */
    uint16_t moves[ROUND_ROOM];
    PackedCost costs[KERNEL_16_LOOKUPS][ROUND_ROOM];
} Round;

#if defined(__wasm_simd128__)
/* Keeps those of the `count` children whose cost by look-up `v` is under `limit`, in their order
 * and with their costs so far. Returns how many they are. */
size_t kernel_16_filter_simd128(const Kernel16 *self, int v, Round *round, size_t count,
                                unsigned limit);
#endif

#endif
