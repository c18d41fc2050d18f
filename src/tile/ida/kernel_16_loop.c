/* The inner loop of Kernel16, for any CPU. */
#include "tile/ida/kernel_16_round.h"

/* A look-up under way. */
typedef struct {
    uint64_t board; /* the child's */
    const Kernel16Group *group;
    const uint8_t *byte; /* at first, the start of the row */
    uint16_t cells;
    PackedCost cost; /* the parent's */
    uint8_t shift;   /* at first, the edge's region_shift; then, of the bit in the byte */
} Probe;

INLINE uint64_t tile_of(uint64_t board, const Kernel16Edge *edge) {
    return board >> edge->tile_shift & 15;
}

INLINE uint64_t slide(uint64_t board, const Kernel16Edge *edge) {
    return board ^ tile_of(board, edge) * edge->swap;
}

INLINE size_t list_moves(const Kernel16 *self, Round *round, size_t parents) {
    size_t count = 0;
    for (size_t i = 0; i < parents; i++) {
        __builtin_prefetch(self->automaton->next[round->parents[i].fsm >> FSM_STATE_SHIFT]);
        uint8_t fsm = (uint8_t)round->parents[i].fsm;
        uint64_t moves = 0;
        memcpy(&moves, self->edge_lists[fsm], sizeof moves);
        moves += i * EDGES * 0x0001000100010001;
        memcpy(&round->moves[count], &moves, sizeof moves);
        count += self->edge_counts[fsm];
    }
    return count;
}

INLINE void slide_tiles(const Kernel16Lookup *lookup, int v, const Round *round, size_t count,
                        Probe *probes) {
    for (size_t i = 0; i < count; i++) {
        size_t move = round->moves[i];
        const Kernel16Node *parent = &round->parents[move / EDGES];
        const Kernel16Edge *edge = &lookup->edges[move % EDGES];
        uint64_t board = parent->boards[v];
        probes[i].group = lookup->group_of[tile_of(board, edge)];
        probes[i].board = slide(board, edge);
        probes[i].shift = edge->region_shift;
        probes[i].cost = parent->costs[v];
    }
}

/* A look-up is three dependent reads. Each gets a loop of its own that starts the next, so that
 * their cache and TLB misses overlap. */
INLINE void find_rows(const Kernel16 *self, size_t count, Probe *probes) {
    for (Probe *probe = probes; probe < probes + count; probe++) {
        const Kernel16Group *group = probe->group;
        /* Whole pairs go into both. Their other fields never reach the bits that are read. */
        uint64_t order = 0;
        uint64_t cells = 0;
#pragma GCC unroll 8
        for (int shift = 56; shift >= 0; shift -= 8) {
            Pair pair = group->pairs[(uint8_t)(probe->board >> shift)];
            order = order >> pair % 64 | pair;
            cells = 4 * cells + pair;
        }
        probe->cells = (uint16_t)(cells >> PAIR_CELLS_AT);
        __builtin_prefetch(&self->cohorts[probe->cells]);
        size_t rank = (size_t)group->ranks->first[order >> (64 - HALF_ORDER_BITS)] +
                      group->ranks->second[order << HALF_ORDER_BITS >> (64 - HALF_ORDER_BITS)];
        probe->byte = group->bits + rank * group->row_bytes;
    }
}

INLINE void find_entries(const Kernel16 *self, size_t count, Probe *probes) {
    for (Probe *probe = probes; probe < probes + count; probe++) {
        uint64_t cohort = kernel_16_cohort(self->cohorts[probe->cells], probe->shift);
        probe->byte += cohort / 8;
        probe->shift = cohort % 8;
        __builtin_prefetch(probe->byte);
    }
}

INLINE size_t read_entries(int v, Round *round, size_t count, unsigned limit, const Probe *probes) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Probe *probe = &probes[i];
        const int16_t *changes = probe->group->changes[(uint8_t)probe->cost];
        PackedCost cost = (PackedCost)(probe->cost + changes[*probe->byte >> probe->shift & 1]);
        round->moves[kept] = round->moves[i];
        if (v) round->costs[0][kept] = round->costs[0][i];
        round->costs[v][kept] = cost;
        kept += cost < limit;
    }
    return kept;
}

/* Keeps the moves that look-up `v` puts within the bound; returns how many. */
INLINE size_t filter(const Kernel16 *self, int v, Round *round, size_t count, unsigned limit) {
#if defined(__wasm_simd128__)
    if (!self->portable) return kernel_16_filter_simd128(self, v, round, count, limit);
#endif
    Probe probes[MAX_CHILDREN];
    slide_tiles(&self->lookups[v], v, round, count, probes);
    find_rows(self, count, probes);
    find_entries(self, count, probes);
    return read_entries(v, round, count, limit, probes);
}

/* Returns the goal, if it is among the children. */
INLINE const Kernel16Node *push_children(const Kernel16 *self, Round *round, size_t count,
                                         Kernel16Node *child) {
    for (size_t i = 0; i < count; i++, child++) {
        Kernel16Node *parent = &round->parents[round->moves[i] / EDGES];
        size_t edge = round->moves[i] % EDGES;
        Direction direction = (Direction)(edge % DIRECTIONS);
        child->path = packed_path_add(parent->path,
                                      self->increments[(uint8_t)parent->path.words[0]][direction]);
        for (int v = 0; v < KERNEL_16_LOOKUPS; v++) {
            child->boards[v] = slide(parent->boards[v], &self->lookups[v].edges[edge]);
            child->costs[v] = round->costs[v][i];
        }
        child->fsm = automaton_step(self->automaton, parent->fsm, direction);
        parent->fsm ^= 1U << direction;
        if (child->boards[0] == self->goal) return child;
    }
    return NULL;
}

IterationState kernel_16_run(const Kernel *kernel, Iteration *iteration, int rounds) {
    const Kernel16 *self = (const Kernel16 *)kernel;
    Kernel16Node *stack = (Kernel16Node *)(void *)iteration->stack;
    unsigned limit = kernel_16_limit(iteration);
    Round round;
    memset(round.costs, 0, sizeof round.costs);
    while (rounds--) {
        size_t parents = kernel_16_take(iteration, round.parents);
        if (!parents) return ITERATION_DONE;
        size_t count = list_moves(self, &round, parents);
        iteration->nodes += count;
        count = filter(self, 0, &round, count, limit);
        if (self->lookup_count > 1) count = filter(self, 1, &round, count, limit);
        const Kernel16Node *goal = push_children(self, &round, count, stack + iteration->height);
        if (goal) {
            iteration->solution = goal->path;
            return ITERATION_FOUND;
        }
        iteration->height += count;
        if (iteration->cuts)
            iteration_keep_cuts(iteration, round.parents, parents, sizeof(Kernel16Node),
                                offsetof(Kernel16Node, fsm));
    }
    return ITERATION_PAUSED;
}
