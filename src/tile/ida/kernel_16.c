#include "tile/ida/kernel_16.h"

#include <stdlib.h>

#include "os/machine.h"
#include "os/memory.h"
#include "tile/ida/kernel_16_tables.h"

bool kernel_16_suits(const Heuristic *heuristic) {
    return shape_cells(heuristic->shape) <= KERNEL_16_CELLS && heuristic_unit_steps(heuristic) &&
           heuristic_partitions(heuristic, KERNEL_16_LOOKUPS, KERNEL_16_GROUPS, KERNEL_16_TILES);
}

static void list_edges(Kernel16 *self, Shape shape) {
    for (int fsm = 0; fsm < 256; fsm++) {
        int blank = fsm_blank((FsmState)fsm);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (!(fsm >> direction & 1)) continue;
            int cell = (blank + shape_offsets(shape).toward[direction]) & (KERNEL_16_CELLS - 1);
            int place = self->edge_counts[fsm]++;
            self->edge_lists[fsm][place] = (uint16_t)(blank * DIRECTIONS + direction);
            self->slide_lists[fsm][place] = (uint32_t)(cell | blank << 8 | direction << 16);
        }
    }
}

static void list_increments(Kernel16 *self) {
    for (int depth = 0; depth < 256; depth++)
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            self->increments[depth][direction] = packed_path_increment(depth, direction);
}

static void list_lanes(Kernel16 *self) {
    for (Cells lanes = 0; lanes < 256; lanes++)
        for (int byte = 0; byte < 16; byte++)
            if (cells_have(lanes, byte / 2))
                self->to_front[lanes][cells_before(lanes, byte / 2)][byte % 2] = (uint8_t)byte;
}

static void list_changes(Changes changes, int group) {
    for (int phases = 0; phases < 1 << COST_SHIFT; phases++) {
        for (int bit = 0; bit < 2; bit++) {
            int phase = phases >> 2 * group & 3;
            int change = distance_change(phase, bit);
            changes[phases][bit] = (int16_t)((1 + change) * (1 << COST_SHIFT) +
                                             (((phase + change) & 3) - phase) * (1 << 2 * group));
        }
    }
}

/* The first four labels fix the leading digits of a rank, and the others the rest. */
static void list_ranks(Ranks *ranks, int tiles) {
    for (int half = 0; half < 1 << HALF_ORDER_BITS; half++) {
        int first = 0;
        int second = 0;
        for (int i = 0; i < 4; i++) {
            int label = half >> 3 * (3 - i) & 7;
            int smaller_before = 0;
            int smaller_after = 0;
            for (int j = 0; j < 4; j++) {
                bool smaller = (half >> 3 * (3 - j) & 7) < label;
                smaller_before += smaller && j < i;
                smaller_after += smaller && j > i && 4 + j < tiles;
            }
            if (i < tiles) first += (label - smaller_before) * (int)order_count(tiles - 1 - i);
            if (4 + i < tiles) second += smaller_after * (int)order_count(tiles - 5 - i);
        }
        ranks->first[half] = (uint16_t)first;
        ranks->second[half] = (uint16_t)second;
    }
}

/* The group's tiles are numbered from `first`. */
static void list_pairs(Pair pairs[256], int first, int tiles) {
    for (int byte = 0; byte < 256; byte++) {
        uint64_t labels = 0;
        uint64_t cells = 0;
        for (int cell = 2; cell--;) {
            int label = (byte >> 4 * cell & 15) - first;
            if (label < 0 || label >= tiles) continue;
            labels = labels >> 3 | (uint64_t)label << (64 - 3);
            cells |= cell_set(cell);
        }
        pairs[byte] = labels | cells << PAIR_CELLS_AT | 3 * (uint64_t)cells_count(cells);
    }
}

static void list_cohorts(Kernel16 *self, const Index *index) {
    uint64_t first = 0;
    for (uint32_t i = 0; i < index->cohort_count; i++) {
        const Cohort *cohort = &index->cohorts[i];
        if (cohort->cells != index->cohorts[first].cells) first = i;
        uint64_t *word = &self->cohorts[cohort->cells];
        *word |= first << FIRST_COHORT_SHIFT;
        for (Cells cells = first == i ? 0 : cohort->region; cells; cells &= cells - 1)
            *word |= (i - first) << 3 * cells_first(cells);
    }
}

static void describe_edges(Kernel16Lookup *into, Shape shape) {
    const uint8_t *turned = into->lookup->cell[0];
    for (int blank = 0; blank < shape_cells(shape); blank++) {
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            int cell = shape_neighbour(shape, blank, direction);
            if (cell == NO_CELL) continue;
            into->edges[blank * DIRECTIONS + (int)direction] =
                (Kernel16Edge){cell_set(4 * turned[cell]) | cell_set(4 * turned[blank]),
                               (uint8_t)(4 * turned[cell]), (uint8_t)(3 * turned[cell])};
        }
    }
}

/* `sizes` has a bit for each size of group whose ranks and cohorts are listed. */
static void describe_groups(Kernel16 *self, Kernel16Lookup *into, unsigned *sizes) {
    const Lookup *lookup = into->lookup;
    for (int group = 0, first = 1; group < lookup->group_count; group++) {
        const Database *database = lookup->databases[group];
        int tiles = database->index.tiles;
        if (!(*sizes >> tiles & 1)) {
            list_ranks(&self->ranks[tiles], tiles);
            list_cohorts(self, &database->index);
            *sizes |= 1U << tiles;
        }
        Kernel16Group *described = &into->groups[group];
        described->bits = database->table.data;
        described->row_bytes = database->index.row_bits / 8;
        described->ranks = &self->ranks[tiles];
        list_pairs(described->pairs, first, tiles);
        list_changes(described->changes, group);
        for (int tile = first; tile < first + tiles; tile++) {
            into->group_of[tile] = described;
            into->registers.first_tiles[tile] = (uint8_t)first;
            into->registers.group_sizes[tile] = (uint8_t)tiles;
        }
        for (int home = 0; home < KERNEL_16_CELLS; home++)
            if (lookup->group[home] == group)
                into->numbers[home] = (uint8_t)(first + lookup->label[home]);
        first += tiles;
    }
}

static void describe_registers(Kernel16Lookup *into, Shape shape) {
    const Lookup *lookup = into->lookup;
    Kernel16Registers *registers = &into->registers;
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        registers->cell_shifts[cell] = (uint8_t)(4 * lookup->cell[0][cell]);
        registers->group_shifts[into->numbers[cell]] = (uint8_t)(2 * lookup->group[cell]);
    }
    for (int direction = 0; direction < DIRECTIONS; direction++)
        registers->steps[direction] = (int8_t)shape_offsets(shape).toward[direction];
    for (int group = 0; group < lookup->group_count; group++) {
        const Database *database = lookup->databases[group];
        registers->bits[group] = database->table.data;
        registers->sizes[group].row_bits = database->index.row_bits;
        registers->sizes[group].spare_bits =
            8 * (uint32_t)(KERNEL_16_TILES - database->index.tiles);
    }
}

static Rating rate(const void *any) {
    const Kernel16Node *node = any;
    int second = node->boards[1] ? kernel_16_estimate(node, 1) : 0; /* if there is one */
    return (Rating){kernel_16_estimate(node, 0) + second, node->boards[0]};
}

static void unpack(const Kernel *kernel, const void *any, NodeParts *parts) {
    const Kernel16 *self = (const Kernel16 *)kernel;
    const Kernel16Node *node = any;
    parts->fsm = node->fsm;
    for (int v = 0; v < self->lookup_count; v++) {
        const Lookup *lookup = self->lookups[v].lookup;
        parts->estimates[v] = kernel_16_estimate(node, v);
        for (int group = 0, first = 1; group < lookup->group_count; group++) {
            int tiles = lookup->databases[group]->index.tiles;
            for (int cell = KERNEL_16_CELLS; cell--;) {
                int label = (int)(node->boards[v] >> 4 * cell & 15) - first;
                if (label < 0 || label >= tiles) continue;
                parts->groups[v][group].cells |= cell_set(cell);
                parts->groups[v][group].order = parts->groups[v][group].order << 4 | (Order)label;
            }
            parts->groups[v][group].phase = node->costs[v] >> 2 * group & 3;
            first += tiles;
        }
    }
}

static void release(void *kernel) {
    pages_free(kernel, sizeof(Kernel16));
}

Kernel *kernel_16_new(const Estimator *estimator, const Automaton *automaton, bool portable) {
    const Heuristic *heuristic = &estimator->heuristic;
    Kernel16 *self = pages_alloc(sizeof *self);
    if (!self) return NULL;
    self->kernel =
        (Kernel){sizeof(Kernel16Node), kernel_16_root, kernel_16_run, release, rate, unpack};
#if defined(__x86_64__)
    if (!portable && machine_has_avx2() && machine_has_fast_bmi2())
        self->kernel.run = kernel_16_run_avx2;
#endif
    self->portable = portable;
    self->automaton = automaton;
    self->lookup_count = heuristic->term_count;
    list_edges(self, heuristic->shape);
    list_increments(self);
    list_lanes(self);
    unsigned sizes = 0;
    for (int v = 0; v < self->lookup_count; v++) {
        self->lookups[v].lookup = &estimator->lookups[v];
        describe_edges(&self->lookups[v], heuristic->shape);
        describe_groups(self, &self->lookups[v], &sizes);
        describe_registers(&self->lookups[v], heuristic->shape);
    }
    for (int home = 0; home < shape_cells(heuristic->shape); home++)
        self->goal |= (uint64_t)self->lookups[0].numbers[home]
                      << 4 * estimator->lookups[0].cell[0][home];
    return &self->kernel;
}
