/* What the packed kernel's set-up (kernel_16.c) prepares for its loop (kernel_16_loop.c). */
#ifndef LOYD_SEARCH_IDA_KERNEL_16_TABLES_H
#define LOYD_SEARCH_IDA_KERNEL_16_TABLES_H

#include "search/ida/kernel_16.h"

enum {
    PACKED_CELLS = WORD_CELLS,
    PACKED_VIEWS = 2,
    PACKED_GROUPS = 4,
    PACKED_TILES = 8, /* in a group, so that a label takes three bits */
    HALF_ORDER_BITS = 12,
    EDGES = PACKED_CELLS * DIRECTIONS, /* an edge is the blank's cell and a direction */
    ESTIMATE_SHIFT = 8,
    FIRST_COHORT_SHIFT = 48,
};

#define EVERY_CELL(nibble) (0x1111111111111111 * (uint64_t)(nibble))

/* A view's estimate, above two bits for each group: its distance modulo 4. */
typedef uint16_t Gauge;

typedef struct {
    Trail trail;
    uint64_t boards[PACKED_VIEWS]; /* the blank is 0 */
    Turn turn;
    Gauge gauges[PACKED_VIEWS];
} PackedNode;

/* An order's rank is the sum of what its two halves give. */
typedef struct {
    uint16_t low[1 << HALF_ORDER_BITS], high[1 << HALF_ORDER_BITS];
} Ranks;

/* What to add to a gauge after a move in one group, by the gauge's low byte and the table's bit. */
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
} PackedGroup;

typedef struct {
    uint64_t swap;        /* times the tile, this takes it from its cell to the blank's */
    uint8_t tile_shift;   /* of that cell in the board */
    uint8_t region_shift; /* and in a word of `cohorts` */
} PackedEdge;

typedef struct {
    PackedGroup groups[PACKED_CELLS];
    PackedEdge edges[EDGES];
    uint8_t numbers[PACKED_CELLS]; /* of the tiles, by their homes */
    const View *view;
} PackedView;

typedef struct {
    Kernel kernel;
    int view_count;
    const Automaton *automaton;
    PackedView views[PACKED_VIEWS];

    /* By a turn's low byte: the edges that it allows, 16 bits each, and how many they are. */
    uint64_t edge_lists[256];
    uint8_t edge_counts[256];

    Trail increments[256][DIRECTIONS];
    Changes changes[PACKED_GROUPS];
    Ranks ranks[PACKED_TILES + 1];

    /* By a group's cells: their first cohort, above three bits for each cell's region. */
    uint64_t cohorts[1 << PACKED_CELLS];
} Packed;

typedef SweepState PackedRun(const Kernel *kernel, Sweep *sweep, int rounds);

/* The fastest loop that this CPU can run, or the one that any can. */
PackedRun *packed_runner(bool portable);

#endif
