/* What Kernel16's set-up (kernel_16.c) prepares for its root and its loops. */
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
    COST_SHIFT = 8,
    MAX_KERNEL_16_BOUND = 253, /* so that the cost of a child over it fits in a byte */
    FIRST_COHORT_SHIFT = 48,
    PAIR_CELLS_AT = 20,
};

#define EVERY_CELL(nibble) (0x1111111111111111 * (uint64_t)(nibble))

/* A node's depth plus a look-up's estimate, above each group's distance modulo 4. */
typedef uint16_t PackedCost;

typedef struct {
    PackedPath path;
    uint64_t boards[KERNEL_16_LOOKUPS]; /* the blank is 0, as is a look-up that isn't there */
    FsmState fsm;
    PackedCost costs[KERNEL_16_LOOKUPS];
} Kernel16Node;

static inline int kernel_16_estimate(const Kernel16Node *node, int v) {
    return (node->costs[v] >> COST_SHIFT) - packed_path_depth(&node->path);
}

/* What the packed costs of nodes within the iteration's bound stay under. */
static inline unsigned kernel_16_limit(const Iteration *iteration) {
    int bound = iteration->bound < MAX_KERNEL_16_BOUND ? iteration->bound : MAX_KERNEL_16_BOUND;
    return (unsigned)(bound + 1) << COST_SHIFT;
}

static inline size_t kernel_16_take(Iteration *iteration, Kernel16Node parents[BATCH]) {
    const Kernel16Node *stack = (const void *)iteration->stack;
    size_t wanted = iteration->height
                        ? batch_under(kernel_16_estimate(&stack[iteration->height - 1], 0))
                        : BATCH;
    return iteration_take(iteration, parents, wanted, sizeof(Kernel16Node));
}

/* An order's rank is the sum of what its two halves give, each with its first label highest. */
typedef struct {
    uint16_t first[1 << HALF_ORDER_BITS], second[1 << HALF_ORDER_BITS];
} Ranks;

/* What a move in one group adds to a PackedCost, by its low byte and the table's bit. */
typedef int16_t Changes[1 << COST_SHIFT][2];

/* What two neighbouring cells hold of one group. At the top are the labels, three bits each and the
 * first highest, and at the bottom how many bits they take. At PAIR_CELLS_AT is a bit for each
 * cell. */
typedef uint64_t Pair;

/* How to look up a group. */
typedef struct {
    const uint8_t *bits;
    size_t row_bytes;
    const Ranks *ranks;
    Pair pairs[256]; /* by a byte of the board */
    Changes changes;
} Kernel16Group;

typedef struct {
    uint64_t swap;        /* times the tile, this takes it from its cell to the blank's */
    uint8_t tile_shift;   /* of that cell in the board */
    uint8_t region_shift; /* and in a word of `cohorts` */
} Kernel16Edge;

/* A look-up's edges and groups, in tables that each fit in a vector register. */
typedef struct {
    uint8_t cell_shifts[KERNEL_16_CELLS];  /* of the board's cells, in the look-up's word */
    uint8_t group_shifts[KERNEL_16_CELLS]; /* by tile: of its group's phase; the blank has none */
    uint8_t first_tiles[KERNEL_16_CELLS];  /* by tile: of its group */
    uint8_t group_sizes[KERNEL_16_CELLS];  /* by tile */
    int8_t steps[KERNEL_16_CELLS];         /* by direction: what it adds to the blank's cell */
    const uint8_t *bits[KERNEL_16_GROUPS];
    struct {
        uint32_t row_bits;
        uint32_t spare_bits; /* eight for each tile that the group has fewer than eight */
    } sizes[KERNEL_16_GROUPS];
} Kernel16Registers;

typedef struct {
    Kernel16Registers registers;
    const Kernel16Group *group_of[KERNEL_16_CELLS]; /* by tile */
    Kernel16Edge edges[EDGES];
    uint8_t numbers[KERNEL_16_CELLS]; /* of the tiles, by their homes */
    const Lookup *lookup;
    Kernel16Group groups[KERNEL_16_GROUPS];
} Kernel16Lookup;

typedef struct {
    Kernel kernel;
    int lookup_count;
    bool portable; /* so WebAssembly's vectors go unused */
    uint64_t goal; /* as the first look-up sees it */
    const Automaton *automaton;
    Kernel16Lookup lookups[KERNEL_16_LOOKUPS];

    /* By an FsmState's low byte: the edges that it allows, and how many they are. */
    uint16_t edge_lists[256][DIRECTIONS];
    uint8_t edge_counts[256];

    /* And for each of those edges: the tile's cell, the blank's and the direction, a byte each. */
    uint32_t slide_lists[256][DIRECTIONS];

    /* By a set of eight lanes of two bytes: the bytes that bring those to the front. */
    uint8_t to_front[256][8][2];

    PackedPath increments[256][DIRECTIONS];
    Ranks ranks[KERNEL_16_TILES + 1];

    /* By a group's cells: their first cohort, above three bits for each cell's region. */
    uint64_t cohorts[1 << KERNEL_16_CELLS];
} Kernel16;

/* Picks a cohort from a word of `cohorts`. `region_shift` is three times the blank's cell. */
static inline uint64_t kernel_16_cohort(uint64_t cohorts, int region_shift) {
    return (cohorts >> FIRST_COHORT_SHIFT) + (cohorts >> region_shift & 7);
}

int kernel_16_root(const Kernel *kernel, const Position *position, void *into);

/* The two loops generate the same nodes in the same order. */
IterationState kernel_16_run(const Kernel *kernel, Iteration *iteration, int rounds);

#if defined(__x86_64__)
/* Needs a fast BMI2 too. */
IterationState kernel_16_run_avx2(const Kernel *kernel, Iteration *iteration, int rounds);
#endif

#endif
