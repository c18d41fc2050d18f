/* The inner loop of Kernel16, for any CPU. */
#include "tile/ida/kernel_16_tables.h"

typedef struct {
    uint32_t cells, order; /* three bits a label */
} Gathered;

/* A child under way: its parent's place in the batch, times EDGES, plus the edge. */
typedef uint16_t Move;

/* A look-up under way. */
typedef struct {
    const uint8_t *byte; /* at first, the start of the row */
    const int16_t *changes;
    uint16_t cells;
    uint8_t shift;   /* at first, the edge's region_shift; then, of the bit in the byte */
    PackedCost cost; /* the parent's */
} Probe;

typedef struct {
    Kernel16Node parents[BATCH];
    Move moves[MAX_CHILDREN];
    Probe probes[MAX_CHILDREN];
    PackedCost costs[KERNEL_16_LOOKUPS][MAX_CHILDREN];
} Round;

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

/* `members` has the top bit set in each cell of the group; `labels` has their labels. */
INLINE Gathered gather(uint64_t members, uint64_t labels) {
    uint64_t cells = members >> 3;
    cells = (cells | cells >> 3) & 0x0303030303030303;
    cells = (cells | cells >> 6) & 0x000f000f000f000f;
    Gathered tiles = {(uint32_t)(cells * 0x0001001001001000 >> 48), 0};
    /* A fixed number of steps mispredicts no branch; those past the last member add nothing. */
    for (int place = 0; place < KERNEL_16_TILES; place++, members &= members - 1) {
        uint64_t label = labels >> (cells_first(members | cell_set(63)) - 3) & (members ? 7 : 0);
        tiles.order |= (uint32_t)label << 3 * place;
    }
    return tiles;
}

/* Subtracts the group's first tile number from every cell, modulo 16. Its tiles are left as their
 * labels, and every other as a number that is too large for one. */
INLINE Gathered pick_group(uint64_t board, const Kernel16Group *group) {
    uint64_t labels = (board | EVERY_CELL(8)) - group->first_low;
    uint64_t eight_or_more = labels ^ board ^ group->first_flip;
    uint64_t past_the_group = (labels & EVERY_CELL(7)) + group->spare;
    return gather(~(eight_or_more | past_the_group) & EVERY_CELL(8), labels);
}

/* A look-up is three dependent reads. Each gets a loop of its own that starts the next, so that
 * their cache and TLB misses overlap. */
INLINE void find_rows(const Kernel16 *self, int v, Round *round, size_t count) {
    const Kernel16Lookup *lookup = &self->lookups[v];
    for (size_t i = 0; i < count; i++) {
        size_t move = round->moves[i];
        const Kernel16Node *parent = &round->parents[move / EDGES];
        const Kernel16Edge *edge = &lookup->edges[move % EDGES];
        const Kernel16Group *group = &lookup->groups[tile_of(parent->boards[v], edge)];
        Gathered tiles = pick_group(slide(parent->boards[v], edge), group);
        __builtin_prefetch(&self->cohorts[tiles.cells]);
        size_t rank = (size_t)group->ranks->low[tiles.order % (1 << HALF_ORDER_BITS)] +
                      group->ranks->high[tiles.order >> HALF_ORDER_BITS];
        Probe *probe = &round->probes[i];
        probe->byte = group->bits + rank * group->row_bytes;
        probe->cells = (uint16_t)tiles.cells;
        probe->changes = group->changes[(uint8_t)parent->costs[v]];
        probe->shift = edge->region_shift;
        probe->cost = parent->costs[v];
    }
}

INLINE void find_entries(const Kernel16 *self, Round *round, size_t count) {
    for (Probe *probe = round->probes; probe < round->probes + count; probe++) {
        uint64_t cohort = kernel_16_cohort(self->cohorts[probe->cells], probe->shift);
        probe->byte += cohort / 8;
        probe->shift = cohort % 8;
        __builtin_prefetch(probe->byte);
    }
}

/* Keeps the moves that look-up `v` puts within the bound; returns how many. */
INLINE size_t read_entries(int v, Round *round, size_t count, unsigned limit) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Probe *probe = &round->probes[i];
        PackedCost cost =
            (PackedCost)(probe->cost + probe->changes[*probe->byte >> probe->shift & 1]);
        round->moves[kept] = round->moves[i];
        if (v) round->costs[0][kept] = round->costs[0][i];
        round->costs[v][kept] = cost;
        kept += cost < limit;
    }
    return kept;
}

INLINE size_t filter(const Kernel16 *self, int v, Round *round, size_t count, unsigned limit) {
    find_rows(self, v, round, count);
    find_entries(self, round, count);
    return read_entries(v, round, count, limit);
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
