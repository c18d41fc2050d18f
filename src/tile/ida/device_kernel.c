#include "tile/ida/device_kernel.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static const char SOURCE[] = {
#include "tile/ida/device_kernel.cl.inc"
};

enum { HALF = SMALL_INDEX_HALF, MOST_CELLS = 2 * HALF, LABELS = 8, REGION_BITS = 3 };

/* These three are as the kernel has them. */
typedef struct {
    uint64_t bits, sets;
    uint32_t row_bytes, tiles;
    uint8_t turned[32];
} Group;

typedef struct {
    uint64_t automaton;
    Group groups[NODE_LOOKUPS][NODE_GROUPS];
} Layout;

typedef struct {
    uint32_t first_cohort, regions[REGION_BITS];
} Set;

_Static_assert(sizeof(Layout) <= MAX_LAYOUT_BYTES, "the layout fits its buffer");

/* The lengths of a State's arrays. */
typedef struct {
    int lookups, planes, groups;
} Sizes;

/* One path goes through every cell, so k tiles leave at most k + 1 regions, which must fit their
 * bits. */
bool device_kernel_suits(const Heuristic *heuristic) {
    int cells = shape_cells(heuristic->shape);
    return cells <= MOST_CELLS && heuristic_unit_steps(heuristic) &&
           heuristic_partitions(heuristic, NODE_LOOKUPS, NODE_GROUPS,
                                cells <= WORD_CELLS ? LABELS : LABELS - 1);
}

static Sizes sizes_of(const Heuristic *heuristic) {
    Sizes sizes = {heuristic->term_count, 1, 1};
    for (int v = 0; v < sizes.lookups; v++)
        if (heuristic->terms[v].group_count > sizes.groups)
            sizes.groups = heuristic->terms[v].group_count;
    while (1 << sizes.planes < sizes.groups) sizes.planes++;
    return sizes;
}

DeviceProgram device_kernel_program(const Heuristic *heuristic) {
    Sizes sizes = sizes_of(heuristic);
    int tiles = 1;
    for (const Term *term = heuristic->terms; term < heuristic->terms + sizes.lookups; term++)
        for (int g = 0; g < term->group_count; g++)
            if (cells_count(term->groups[g]) > tiles) tiles = cells_count(term->groups[g]);
    DeviceProgram program = {
        SOURCE, .state_words = 1 + (size_t)(sizes.lookups * (1 + sizes.planes + 2 * sizes.groups)),
        .frame_words = 1, .max_bound = MAX_DEVICE_BOUND};
    snprintf(program.defines, sizeof program.defines,
             "#define WIDTH %d\n#define CELLS %d\n#define LOOKUPS %d\n#define PLANES %d\n"
             "#define GROUPS %d\n#define TILES %d\n",
             heuristic->shape.width, shape_cells(heuristic->shape), sizes.lookups, sizes.planes,
             sizes.groups, tiles);
    return program;
}

/* ---- Tables ---- */

/* On a small board a set of cells is its own number. On another, that is the sum of what its two
 * halves give, and those tables come first. */
static bool is_numbered(const Index *index) {
    return shape_cells(index->pattern.shape) > WORD_CELLS;
}

static void list_sets(const void *data, void *into) {
    const Index *index = data;
    Set *sets = into;
    if (is_numbered(index)) {
        uint32_t *halves = into;
        for (Cells half = 0; half < 1 << HALF; half++) {
            HalfRanks ranks = half_ranks(half, index->tiles, &index->choose);
            halves[half] = ranks.low;
            halves[(1 << HALF) + half] = ranks.high;
        }
        sets = (Set *)(halves + (2 << HALF));
    }
    for (uint32_t i = 0, first = 0; i < index->cohort_count; i++) {
        const Cohort *cohort = &index->cohorts[i];
        if (cohort->cells != index->cohorts[first].cells) first = i;
        Set *set =
            &sets[is_numbered(index) ? index_cells_rank(index, cohort->cells) : cohort->cells];
        set->first_cohort = first;
        for (int bit = 0; bit < REGION_BITS; bit++)
            if ((i - first) >> bit & 1) set->regions[bit] |= (uint32_t)cohort->region;
    }
}

static DeviceTable sets_table(const Index *index) {
    Shape shape = index->pattern.shape;
    Cells last = (cell_set(index->tiles) - 1) << (shape_cells(shape) - index->tiles);
    DeviceTable table = {.bytes = (last + 1) * sizeof(Set), .data = index, .make = list_sets};
    if (is_numbered(index))
        table.bytes =
            (2 << HALF) * sizeof(uint32_t) + (index_cells_rank(index, last) + 1) * sizeof(Set);
    snprintf(table.name, sizeof table.name, "%dx%d-sets-%d", shape.width, shape.height,
             index->tiles);
    return table;
}

bool device_kernel_load(const Estimator *estimator, const Table *automaton, SubtreeSearch *search,
                        const atomic_bool *stop, Error *error) {
    const Lookup *lookups = estimator->lookups;
    DeviceTable tables[1 + 2 * NODE_LOOKUPS * NODE_GROUPS] = {device_table_of(automaton)};
    int count = 1;
    for (int v = 0; v < estimator->heuristic.term_count; v++) {
        for (int g = 0; g < lookups[v].group_count; g++) {
            tables[count++] = device_table_of(&lookups[v].databases[g]->table);
            tables[count++] = sets_table(&lookups[v].databases[g]->index);
        }
    }
    if (!resident_load(subtree_search_resident(search), tables, count, stop, error)) return false;

    Layout layout = {.automaton = tables[0].offset + offsetof(Automaton, next)};
    const DeviceTable *pair = tables + 1;
    for (int v = 0; v < estimator->heuristic.term_count; v++) {
        for (int g = 0; g < lookups[v].group_count; g++, pair += 2) {
            const Index *index = &lookups[v].databases[g]->index;
            Group *group = &layout.groups[v][g];
            *group = (Group){pair[0].offset, pair[1].offset, index->row_bits / 8,
                             .tiles = (uint32_t)index->tiles};
            memcpy(group->turned, lookups[v].cell[g], sizeof group->turned);
        }
    }
    return subtree_search_lay_out(search, &layout, sizeof layout, error);
}

/* ---- Nodes ---- */

/* Past a group's own labels come those that it lacks, in order. */
static uint32_t pack_order(Order order, int tiles, int phase) {
    uint32_t packed = (uint32_t)phase;
    for (int place = 0; place < LABELS; place++)
        packed |= (uint32_t)(place < tiles ? order_label(order, place) : place) << (2 + 3 * place);
    return packed;
}

void device_kernel_pack(const Estimator *estimator, const Kernel *kernel, const void *node,
                        Subtree *subtree) {
    NodeParts parts = {0};
    kernel->unpack(kernel, node, &parts);
    Sizes sizes = sizes_of(&estimator->heuristic);
    uint32_t *estimates = subtree->state + 1;
    uint32_t *planes = estimates + sizes.lookups;
    uint32_t *cells = planes + sizes.lookups * sizes.planes;
    uint32_t *orders = cells + sizes.lookups * sizes.groups;
    memcpy(subtree->path, node, sizeof(PackedPath));
    subtree->state[0] = parts.fsm;
    for (int v = 0; v < sizes.lookups; v++, planes += sizes.planes) {
        estimates[v] = (uint32_t)parts.estimates[v];
        memset(planes, 0, (size_t)sizes.planes * sizeof *planes);
        for (int g = 0; g < sizes.groups; g++) {
            Cells turned = parts.groups[v][g].cells;
            *cells++ = (uint32_t)turned;
            *orders++ =
                pack_order(parts.groups[v][g].order, cells_count(turned), parts.groups[v][g].phase);
            uint32_t on_board = 0;
            for (int cell = 0; g && cell < shape_cells(estimator->heuristic.shape); cell++)
                on_board |= (uint32_t)cells_have(turned, estimator->lookups[v].cell[g][cell])
                            << cell;
            for (int plane = 0; plane < sizes.planes; plane++)
                if (g >> plane & 1) planes[plane] |= on_board;
        }
    }
}
