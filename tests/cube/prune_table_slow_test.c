/* Every size of pruning table, against the published counts of h0 and against searches on whole
 * cubes. Tables are made a class at a time, so that the largest need no memory. */
#include <stdlib.h>
#include <string.h>

#include "cube/ida/class_entries.h"
#include "cube/ida/prune_table_build.h"
#include "os/random.h"
#include "support/scratch.h"

enum { THREADS = 2, H0 = 1, H7 = 6, H0_DENSITY = 32, LEVELS = 14, SAMPLES = 60 };

/* Rows at each distance: up to 8, and then 9, 10 and more. From nissy-core, by Sebastiano Tronto.
 */
static const uint64_t PUBLISHED[] = {[8] = 5473562, 34776317, 68566704, 8750867};

typedef struct {
    Monitor monitor;
    PruneTable *h0;
    EdgeMaps *maps;
    CosetLayers layers;
} Fixture;

static int set_up(void **state) {
    Fixture *self = *state = calloc(1, sizeof *self);
    Error error;
    monitor_init(&self->monitor, NULL, NULL);
    self->h0 = prune_table_new(H0, false);
    self->maps = edge_maps_new(&self->h0->h48);
    return !prune_table_build(self->h0, THREADS, &self->h0->table, &self->monitor, &error) ||
           !coset_layers_find(&self->layers, DEEPEST_LAYER, &self->h0->h48, self->maps,
                              (ClassPass){THREADS, &self->monitor, 0, 1}, &error);
}

static int tear_down(void **state) {
    Fixture *self = *state;
    coset_layers_release(&self->layers);
    prune_table_free(self->h0);
    free(self->maps);
    free(self);
    return 0;
}

static EntrySource source_of(const Fixture *self, int size) {
    PruneTable *prune_table = prune_table_new(size, false);
    PruneTableShape shape = prune_table->shape;
    prune_table_free(prune_table);
    return (EntrySource){shape, &self->h0->h48, self->maps, &self->layers,
                         shape.base < DEEPEST_LAYER ? shape.base : DEEPEST_LAYER};
}

/* ---- Counts ---- */

typedef struct {
    EntrySource source;
    atomic_uint_fast64_t rows[MOST_EXCESS + 1];
} Census;

static void count_rows(void *context, uint32_t class, int worker) {
    (void)worker;
    Census *census = context;
    uint64_t counts[LEVELS], rows[MOST_EXCESS + 1] = {0};
    uint64_t width = census->source.shape.density / H0_DENSITY;
    uint8_t *bytes = malloc(class_entry_bytes(census->source.shape));
    class_entries_fill(&census->source, class, bytes, counts);
    for (uint64_t row = 0; row < H48_ROWS; row++) {
        int least = MOST_EXCESS;
        for (uint64_t entry = row * width; least && entry < (row + 1) * width; entry++)
            if (entry_excess(bytes, entry) < least) least = entry_excess(bytes, entry);
        rows[least]++;
    }
    for (int excess = 0; excess <= MOST_EXCESS; excess++) census->rows[excess] += rows[excess];
    free(bytes);
}

/* The least entry of each row is h0's. */
static void check_rows(Fixture *self, int size) {
    Census census = {.source = source_of(self, size)};
    class_pass_run((ClassPass){THREADS, &self->monitor, 0, 1}, count_rows, &census);
    uint64_t within = 0, published = 0;
    for (int distance = 0; distance <= 10 && distance < census.source.shape.base + MOST_EXCESS;
         distance++) {
        int excess = distance - census.source.shape.base;
        published += PUBLISHED[distance];
        within += excess >= 0 ? census.rows[excess] : 0;
        if (distance >= 8 && excess >= 0) assert_int_equal(within, published);
    }
}

/* Sizes of one base differ only in how cosets share entries, which the samples check. */
static void rows_have_the_published_counts(void **state) {
    static const int SIZES[] = {H0, 2, 3, 4, H7};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) check_rows(*state, SIZES[i]);
}

/* ---- Samples ---- */

static bool is_in_h(const Cube *cube) {
    static const uint8_t SLICES[EDGES] = {0, 1, 0, 1, 0, 1, 0, 1, 2, 2, 2, 2};
    static const uint8_t TETRADS[CORNERS] = {0, 1, 0, 1, 1, 0, 1, 0};
    bool inside = true;
    for (int slot = 0; slot < EDGES; slot++)
        inside &= cube->edges[slot] < EDGES && SLICES[cube->edges[slot]] == SLICES[slot];
    for (int slot = 0; slot < CORNERS; slot++)
        inside &= cube->corners[slot] < CORNERS && TETRADS[cube->corners[slot]] == TETRADS[slot];
    return inside;
}

static bool reaches_h(const PruneTable *h0, const Cube *cube, int moves, uint32_t allowed) {
    if (is_in_h(cube)) return true;
    if (!moves || prune_table_value(h0, cube) > moves) return false;
    for (; allowed; allowed &= allowed - 1) {
        Cube next = cube_compose(cube, &h0->h48.moves[__builtin_ctz(allowed)]);
        if (reaches_h(h0, &next, moves - 1, moves_after(__builtin_ctz(allowed)))) return true;
    }
    return false;
}

static uint32_t set_of_four(uint32_t rank) {
    uint32_t set = 0;
    while (__builtin_popcount(set) != 4 || rank--) set++;
    return set;
}

/* As docs/table-format.md numbers them. */
static Cube cube_of_row(const H48 *h48, uint32_t class, uint32_t row) {
    Cube cube = cube_of_corner_code(h48->class_codes[class]);
    uint32_t e = set_of_four(row / M_SLICES), m = set_of_four(row % M_SLICES);
    uint8_t next_s = 0, next_m = 1, next_e = 8;
    for (int slot = 0; slot < EDGES; slot++) {
        bool in_e = e >> slot & 1;
        uint8_t *next = in_e ? &next_e : m & 1 ? &next_m : &next_s;
        cube.edges[slot] = *next;
        *next = (uint8_t)(*next + (in_e ? 1 : 2));
        if (!in_e) m >>= 1;
    }
    return cube;
}

static Cube with_flips(Cube cube, uint32_t flips) {
    flips |= (uint32_t)__builtin_parity(flips) << FLIP_BITS;
    for (int slot = 0; slot < EDGES; slot++)
        cube.edges[slot] |= (uint8_t)((flips >> slot & 1) << ORIENTATION_SHIFT);
    return cube;
}

static int true_excess(const Fixture *self, PruneTableShape shape, uint32_t class, uint64_t entry) {
    int excess = MOST_EXCESS;
    uint32_t first = (uint32_t)(((entry << DENSITY_BITS) + shape.density - 1) / shape.density);
    Cube row;
    for (uint32_t edges = first; entry_of(shape, edges) == entry && edges >> FLIP_BITS < H48_ROWS;
         edges++) {
        if (edges == first || edges % FLIP_CODES == 0)
            row = cube_of_row(&self->h0->h48, class, edges >> FLIP_BITS);
        Cube cube = with_flips(row, edges % FLIP_CODES);
        while (excess && reaches_h(self->h0, &cube, shape.base + excess - 1, ALL_MOVES)) excess--;
    }
    return excess;
}

/* Each excess gets its share, however rare it is. */
static void check_class(const Fixture *self, const EntrySource *source, uint32_t class,
                        Random *random) {
    uint64_t counts[LEVELS], entries = entry_of(source->shape, edge_code(H48_ROWS, 0));
    uint8_t *bytes = malloc(class_entry_bytes(source->shape));
    class_entries_fill(source, class, bytes, counts);
    for (int sample = 0; sample < SAMPLES; sample++) {
        uint64_t entry = random_below(random, entries);
        while (entry + 1 < entries && entry_excess(bytes, entry) != sample % (MOST_EXCESS + 1))
            entry++;
        assert_int_equal(entry_excess(bytes, entry),
                         true_excess(self, source->shape, class, entry));
    }
    free(bytes);
}

/* The solved corners are their own image under every symmetry, and most others under none. */
static void entries_agree_with_a_search_on_whole_cubes(void **state) {
    const Fixture *self = *state;
    Cube solved = cube_solved();
    Random random = {1};
    for (int size = 0; size < PRUNE_TABLE_SIZES; size++) {
        EntrySource source = source_of(self, size);
        check_class(self, &source, h48_class(source.h48, &solved).class, &random);
        check_class(self, &source, (uint32_t)random_below(&random, CORNER_CLASSES), &random);
    }
}

static void values_never_exceed_a_known_length(void **state) {
    const PruneTable *h0 = ((const Fixture *)*state)->h0;
    Random random = {2};
    int tight[11] = {0};
    for (int walk = 0; walk < 20000; walk++) {
        Cube cube = cube_solved();
        for (int length = 1; length <= 10; length++) {
            cube = cube_compose(&cube, &h0->h48.moves[random_below(&random, FACE_MOVES)]);
            assert_true(prune_table_value(h0, &cube) <= length);
            tight[length] += prune_table_value(h0, &cube) == length;
        }
    }
    for (int length = 1; length <= 10; length++) assert_true(tight[length] > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_never_exceed_a_known_length),
        cmocka_unit_test(entries_agree_with_a_search_on_whole_cubes),
        cmocka_unit_test(rows_have_the_published_counts),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
