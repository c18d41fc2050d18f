/* The packed kernel's loop. It is written once, and compiled for each way of gathering bits. */
#include "os/machine.h"
#include "search/ida/kernel_16_tables.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

typedef struct {
    uint32_t cells, order; /* three bits a label */
} Gathered;

/* `members` has the top bit set in each cell of the group; `labels` has their labels. */
typedef Gathered Gather(uint64_t members, uint64_t labels);

/* A child under way: its parent's place in the batch, times EDGES, plus the edge. */
typedef uint16_t Move;

/* A look-up under way. */
typedef struct {
    const uint8_t *byte; /* at first, the start of the row */
    const int16_t *changes;
    uint16_t cells;
    uint8_t shift; /* at first, the edge's region_shift; then, of the bit in the byte */
    Gauge gauge;   /* the parent's */
    Gauge limit;
} Probe;

typedef struct {
    PackedNode parents[BATCH];
    Move moves[MAX_CHILDREN];
    Probe probes[MAX_CHILDREN];
    Gauge gauges[PACKED_VIEWS][MAX_CHILDREN];
} Round;

INLINE uint64_t tile_of(uint64_t board, const PackedEdge *edge) {
    return board >> edge->tile_shift & 15;
}

INLINE uint64_t slide(uint64_t board, const PackedEdge *edge) {
    return board ^ tile_of(board, edge) * edge->swap;
}

INLINE size_t list_moves(const Packed *packed, Round *round, size_t parents) {
    size_t count = 0;
    for (size_t i = 0; i < parents; i++) {
        __builtin_prefetch(packed->automaton->next[round->parents[i].turn >> TURN_STATE_SHIFT]);
        uint8_t turn = (uint8_t)round->parents[i].turn;
        uint64_t moves = packed->edge_lists[turn] + i * EDGES * 0x0001000100010001;
        memcpy(&round->moves[count], &moves, sizeof moves);
        count += packed->edge_counts[turn];
    }
    return count;
}

/* Subtracts the group's first tile number from every cell, modulo 16. Its tiles are left as their
 * labels, and every other as a number that is too large for one. */
INLINE Gathered pick_group(uint64_t board, const PackedGroup *group, Gather *gather) {
    uint64_t labels = (board | EVERY_CELL(8)) - group->first_low;
    uint64_t eight_or_more = labels ^ board ^ group->first_flip;
    uint64_t past_the_group = (labels & EVERY_CELL(7)) + group->spare;
    return gather(~(eight_or_more | past_the_group) & EVERY_CELL(8), labels);
}

/* A look-up is three dependent reads. Each gets a loop of its own that starts the next, so that
 * their cache and TLB misses overlap. */
INLINE void find_rows(const Packed *packed, int v, Round *round, size_t count, int bound,
                      Gather *gather) {
    const PackedView *view = &packed->views[v];
    for (size_t i = 0; i < count; i++) {
        size_t move = round->moves[i];
        const PackedNode *parent = &round->parents[move / EDGES];
        const PackedEdge *edge = &view->edges[move % EDGES];
        const PackedGroup *group = &view->groups[tile_of(parent->boards[v], edge)];
        Gathered tiles = pick_group(slide(parent->boards[v], edge), group, gather);
        __builtin_prefetch(&packed->cohorts[tiles.cells]);
        size_t rank = (size_t)group->ranks->low[tiles.order % (1 << HALF_ORDER_BITS)] +
                      group->ranks->high[tiles.order >> HALF_ORDER_BITS];
        Probe *probe = &round->probes[i];
        probe->byte = group->bits + rank * group->row_bytes;
        probe->cells = (uint16_t)tiles.cells;
        probe->changes = group->changes[(uint8_t)parent->gauges[v]];
        probe->shift = edge->region_shift;
        probe->gauge = parent->gauges[v];
        probe->limit = (Gauge)((bound - trail_depth(&parent->trail)) << ESTIMATE_SHIFT);
    }
}

INLINE void find_entries(const Packed *packed, Round *round, size_t count) {
    for (Probe *probe = round->probes; probe < round->probes + count; probe++) {
        uint64_t cohorts = packed->cohorts[probe->cells];
        size_t cohort = (cohorts >> FIRST_COHORT_SHIFT) + (cohorts >> probe->shift & 7);
        probe->byte += cohort / 8;
        probe->shift = cohort % 8;
        __builtin_prefetch(probe->byte);
    }
}

/* Keeps the moves that view `v` puts within the bound; returns how many. */
INLINE size_t read_entries(int v, Round *round, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Probe *probe = &round->probes[i];
        Gauge gauge = (Gauge)(probe->gauge + probe->changes[*probe->byte >> probe->shift & 1]);
        round->moves[kept] = round->moves[i];
        if (v) round->gauges[0][kept] = round->gauges[0][i];
        round->gauges[v][kept] = gauge;
        kept += gauge < probe->limit;
    }
    return kept;
}

INLINE size_t filter(const Packed *packed, int v, Round *round, size_t count, int bound,
                     Gather *gather) {
    find_rows(packed, v, round, count, bound, gather);
    find_entries(packed, round, count);
    return read_entries(v, round, count);
}

/* Returns the goal, if it is among the children. */
INLINE const PackedNode *push_children(const Packed *packed, Round *round, size_t count,
                                       PackedNode *child) {
    for (size_t i = 0; i < count; i++, child++) {
        PackedNode *parent = &round->parents[round->moves[i] / EDGES];
        size_t edge = round->moves[i] % EDGES;
        Direction direction = (Direction)(edge % DIRECTIONS);
        child->trail = trail_add(parent->trail,
                                 packed->increments[(uint8_t)parent->trail.words[0]][direction]);
        for (int v = 0; v < PACKED_VIEWS; v++) {
            child->boards[v] = slide(parent->boards[v], &packed->views[v].edges[edge]);
            child->gauges[v] = round->gauges[v][i];
        }
        child->turn = automaton_step(packed->automaton, parent->turn, direction);
        parent->turn ^= 1U << direction;
        if (!child->gauges[0]) return child;
    }
    return NULL;
}

INLINE SweepState run(const Kernel *kernel, Sweep *sweep, int rounds, Gather *gather) {
    const Packed *packed = (const Packed *)kernel;
    PackedNode *stack = (PackedNode *)(void *)sweep->stack;
    Round round;
    memset(round.gauges, 0, sizeof round.gauges);
    while (rounds--) {
        size_t wanted = sweep->height
                            ? batch_under(stack[sweep->height - 1].gauges[0] >> ESTIMATE_SHIFT)
                            : BATCH;
        size_t parents = sweep_take(sweep, round.parents, wanted, sizeof(PackedNode));
        if (!parents) return SWEEP_DONE;
        size_t count = list_moves(packed, &round, parents);
        sweep->nodes += count;
        count = filter(packed, 0, &round, count, sweep->bound, gather);
        if (packed->view_count > 1) count = filter(packed, 1, &round, count, sweep->bound, gather);
        const PackedNode *goal = push_children(packed, &round, count, stack + sweep->height);
        if (goal) {
            sweep->solution = goal->trail;
            return SWEEP_FOUND;
        }
        sweep->height += count;
        if (sweep->cuts)
            sweep_keep_cuts(sweep, round.parents, parents, sizeof(PackedNode),
                            offsetof(PackedNode, turn));
    }
    return SWEEP_PAUSED;
}

static inline Gathered gather_portably(uint64_t members, uint64_t labels) {
    uint64_t cells = members >> 3;
    cells = (cells | cells >> 3) & 0x0303030303030303;
    cells = (cells | cells >> 6) & 0x000f000f000f000f;
    Gathered tiles = {(uint32_t)(cells * 0x0001001001001000 >> 48), 0};
    /* A fixed number of steps mispredicts no branch; those past the last member add nothing. */
    for (int place = 0; place < PACKED_TILES; place++, members &= members - 1) {
        uint64_t label = labels >> (cells_first(members | cell_set(63)) - 3) & (members ? 7 : 0);
        tiles.order |= (uint32_t)label << 3 * place;
    }
    return tiles;
}

static SweepState run_portably(const Kernel *kernel, Sweep *sweep, int rounds) {
    return run(kernel, sweep, rounds, gather_portably);
}

#if defined(__x86_64__)
WITH_BMI2 static inline Gathered gather_with_bmi2(uint64_t members, uint64_t labels) {
    return (Gathered){(uint32_t)_pext_u64(members, EVERY_CELL(8)),
                      (uint32_t)_pext_u64(labels, members - (members >> 3))};
}

WITH_BMI2 static SweepState run_with_bmi2(const Kernel *kernel, Sweep *sweep, int rounds) {
    return run(kernel, sweep, rounds, gather_with_bmi2);
}

PackedRun *packed_runner(bool portable) {
    return !portable && machine_has_fast_bmi2() ? run_with_bmi2 : run_portably;
}
#else
PackedRun *packed_runner(bool portable) {
    (void)portable;
    return run_portably;
}
#endif
