/* What Kernel16's set-up (kernel_16.c) prepares for its loop (kernel_16_loop.c). */
#ifndef LOYD_TILE_IDA_KERNEL_16_TABLES_H
#define LOYD_TILE_IDA_KERNEL_16_TABLES_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/kernel.h"

enum {
    KERNEL_16_CELLS = WORD_CELLS,
    KERNEL_16_LOOKUPS = 2,
    KERNEL_16_GROUPS = 4,
    KERNEL_16_TILES = 8, /* in a group, so that a label takes three bits */
    HALF_ORDER_BITS = 12,
    EDGES = KERNEL_16_CELLS * DIRECTIONS, /* an edge is the blank's cell and a direction */
    ESTIMATE_SHIFT = 8,
    FIRST_COHORT_SHIFT = 48,
};

#define EVERY_CELL(nibble) (0x1111111111111111 * (uint64_t)(nibble))

/* A look-up's estimate, above two bits for each group: its distance modulo 4. */
typedef uint16_t PackedEstimate;

typedef struct {
    PackedPath path;
    uint64_t boards[KERNEL_16_LOOKUPS]; /* the blank is 0 */
    FsmState fsm;
    PackedEstimate estimates[KERNEL_16_LOOKUPS];
} Kernel16Node;

/* An order's rank is the sum of what its two halves give. */
typedef struct {
    uint16_t low[1 << HALF_ORDER_BITS], high[1 << HALF_ORDER_BITS];
} Ranks;

/* What a move in one group adds to a PackedEstimate, by its low byte and the table's bit. */
typedef int16_t Changes[1 << ESTIMATE_SHIFT][2];

/* How to look up the group of a tile. */
typedef struct {
    uint64_t first_low, first_flip; /* from the group's first tile number */
    uint64_t spare;                 /* 8 less the number of tiles, in every cell */
    const uint8_t *bits;
    size_t row_bytes;
    const Ranks *ranks;
    const int16_t (*changes)[2];
    uint64_t padding;
} Kernel16Group;

typedef struct {
    uint64_t swap;        /* times the tile, this takes it from its cell to the blank's */
    uint8_t tile_shift;   /* of that cell in the board */
    uint8_t region_shift; /* and in a word of `cohorts` */
} Kernel16Edge;

typedef struct {
    Kernel16Group groups[KERNEL_16_CELLS];
    Kernel16Edge edges[EDGES];
    uint8_t numbers[KERNEL_16_CELLS]; /* of the tiles, by their homes */
    const Lookup *lookup;
} Kernel16Lookup;

typedef struct {
    Kernel kernel;
    int lookup_count;
    const Estimator *estimator;
    const Automaton *automaton;
    Kernel16Lookup lookups[KERNEL_16_LOOKUPS];

    /* By an FsmState's low byte: the edges that it allows, 16 bits each, and how many they are. */
    uint64_t edge_lists[256];
    uint8_t edge_counts[256];

    PackedPath increments[256][DIRECTIONS];
    Changes changes[KERNEL_16_GROUPS];
    Ranks ranks[KERNEL_16_TILES + 1];

    /* By a group's cells: their first cohort, above three bits for each cell's region. */
    uint64_t cohorts[1 << KERNEL_16_CELLS];
} Kernel16;

typedef IterationState Kernel16Loop(const Kernel *kernel, Iteration *iteration, int rounds);

/* The fastest loop that this CPU can run, or the one that any can. */
Kernel16Loop *kernel_16_loop(bool portable);

#endif
