/* Builds a pruning table breadth-first, the sheets' floors and then their entries.
 *
 * Each class pulls the next level from its neighbours, so only one thread writes to it, and a class
 * that is its own image needs no special care. The entries' two bits hold the search's marks until
 * the last level, so it needs no memory beside the table. */
#include <stdlib.h>
#include <string.h>

#include "cube/flip_table.h"
#include "os/memory.h"
#include "os/parallel.h"

enum { OLD, FRONTIER, FRESH, UNSEEN, NO_FLOOR = 0xff };
static const uint64_t LOW_MARKS = 0x5555555555555555;

typedef struct Builder {
    const PruneTable *prune_table;
    int threads;
    Watch *watch;
    FlipTables maps;
    CornerClass neighbours[CORNER_CLASSES][FACE_MOVES];
    atomic_bool reached[CORNER_CLASSES]; /* some sheet has its floor */
    uint8_t *data;
    size_t sheet_bytes;

    /* Of the pass under way: */
    uint64_t (*visit)(struct Builder *builder, size_t class); /* returns how many it found */
    int depth;                                                /* of the frontier */
    atomic_size_t next;
    atomic_uint_fast64_t found;
} Builder;

/* A thread may read what another is writing. Either value will do, as only the frontier counts. */
static inline uint8_t floor_of(const Builder *builder, size_t sheet) {
    return __atomic_load_n(&builder->data[sheet], __ATOMIC_RELAXED);
}

static inline uint32_t *half_words(const Builder *builder, size_t sheet) {
    return (uint32_t *)(void *)(builder->data + FLOOR_BYTES + sheet * builder->sheet_bytes);
}

static inline uint32_t stored_order(uint32_t half) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap32(half) : half;
}

static inline uint32_t load_half(const uint32_t *half) {
    return stored_order(__atomic_load_n(half, __ATOMIC_RELAXED));
}

typedef struct {
    size_t first; /* sheet of the neighbouring class */
    int twist, symmetry;
} SlideAxis;

static SlideAxis axis_of(const Builder *builder, size_t class, int twist) {
    CornerClass neighbour = builder->neighbours[class][twist];
    return (SlideAxis){neighbour.first, twist, FACE_MOVES + (int)neighbour.symmetry};
}

static uint64_t pull_floors(Builder *builder, size_t class) {
    uint16_t open[SLICES];
    size_t count = 0;
    for (size_t slice = 0; slice < SLICES; slice++) {
        open[count] = (uint16_t)slice;
        count += floor_of(builder, class * SLICES + slice) == NO_FLOOR;
    }
    size_t before = count;
    for (int twist = 0; twist < FACE_MOVES; twist++) {
        SlideAxis way = axis_of(builder, class, twist);
        if (!builder->reached[way.first / SLICES]) continue;
        const uint16_t *twisted = builder->maps.slices[twist];
        const uint16_t *conjugate = builder->maps.slices[way.symmetry];
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            bool near =
                floor_of(builder, way.first + conjugate[twisted[open[i]]]) == builder->depth;
            __atomic_store_n(&builder->data[class * SLICES + open[i]],
                             near ? (uint8_t)(builder->depth + 1) : NO_FLOOR, __ATOMIC_RELAXED);
            open[kept] = open[i];
            kept += !near;
        }
        count = kept;
    }
    if (count < before) builder->reached[class] = true;
    return before - count;
}

/* Sets a byte of `near` for each entry of the sheet whose neighbour that way is in the frontier. */
static inline void pull_sheet(const Builder *builder, SlideAxis way, size_t slice, uint8_t *near) {
    size_t twisted = builder->maps.slices[way.twist][slice];
    size_t sheet = way.first + builder->maps.slices[way.symmetry][twisted];
    if (builder->data[sheet] > builder->depth) return;
    const FlipTable *unpose = &builder->maps.backward[way.symmetry][twisted];
    const FlipTable *untwist = &builder->maps.backward[way.twist][slice];
    const uint32_t *halves = half_words(builder, sheet);
    size_t count = builder->sheet_bytes / sizeof *halves;
    for (size_t i = 0; i < count; i += 2) {
        uint64_t marks =
            load_half(halves + i) | (count > 1 ? (uint64_t)load_half(halves + i + 1) << 32 : 0);
        uint32_t high = unpose->high[i / 2];
        for (uint64_t left = marks & ~(marks >> 1) & LOW_MARKS; left; left &= left - 1)
            near[flip_map_apply(untwist, high ^ unpose->low[__builtin_ctzll(left) / 2])] = 1;
    }
}

/* Four bytes of 0 or 1, as the low marks of four entries. */
static inline uint32_t marks_of(const uint8_t *near) {
    return load_le32(near) * 0x01041040U >> 24;
}

static uint64_t pull_entries(Builder *builder, size_t class) {
    SlideAxis ways[FACE_MOVES];
    for (int twist = 0; twist < FACE_MOVES; twist++) ways[twist] = axis_of(builder, class, twist);
    uint8_t near[1 << (EDGES - 1)];
    uint64_t found = 0;
    for (size_t slice = 0; slice < SLICES; slice++) {
        size_t sheet = class * SLICES + slice;
        if (builder->data[sheet] > builder->depth + 1) continue;
        memset(near, 0, 4 * builder->sheet_bytes);
        for (const SlideAxis *way = ways; way < ways + FACE_MOVES; way++) {
            size_t ahead =
                builder->maps
                    .slices[way->symmetry][builder->maps.slices[way->twist][(slice + 1) % SLICES]];
            __builtin_prefetch(half_words(builder, way->first + ahead));
            pull_sheet(builder, *way, slice, near);
        }
        uint32_t *half = half_words(builder, sheet);
        for (const uint8_t *at = near; at < near + 4 * builder->sheet_bytes; at += 16, half++) {
            uint32_t marks = load_half(half);
            uint32_t fresh = marks & marks >> 1 &
                             (marks_of(at) | marks_of(at + 4) << 8 | marks_of(at + 8) << 16 |
                              marks_of(at + 12) << 24);
            __atomic_store_n(half, stored_order(marks ^ fresh), __ATOMIC_RELAXED);
            found += (uint64_t)__builtin_popcount(fresh);
        }
    }
    return found;
}

/* The frontier becomes old, and the fresh the frontier. */
static uint64_t age_entries(Builder *builder, size_t class) {
    uint8_t *end = (uint8_t *)half_words(builder, (class + 1) * SLICES);
    for (uint8_t *marks = (uint8_t *)half_words(builder, class * SLICES); marks < end; marks++) {
        uint8_t high = *marks >> 1 & (uint8_t)LOW_MARKS;
        *marks = (uint8_t)(high | (high & *marks) << 1);
    }
    return 0;
}

static void work(void *context, int worker) {
    Builder *builder = context;
    for (size_t class;
         !watch_stopped(builder->watch) && (class = builder->next++) < CORNER_CLASSES;) {
        builder->found += builder->visit(builder, class);
        if (worker == 0) watch_poll(builder->watch);
    }
}

static uint64_t run_pass(Builder *builder, uint64_t (*visit)(Builder *, size_t)) {
    builder->visit = visit;
    builder->next = 0;
    builder->found = 0;
    parallel_run(builder->threads, work, NULL, builder);
    return builder->found;
}

static size_t solved_sheet(const PruneTable *prune_table) {
    Cube solved = cube_solved();
    return corner_class(prune_table, corner_bytes(&solved)).first +
           prune_table->slices[MIDDLE_SLOTS];
}

static void build_floors(Builder *builder, Table *table) {
    memset(builder->data, NO_FLOOR, SHEETS);
    builder->data[solved_sheet(builder->prune_table)] = 0;
    builder->reached[solved_sheet(builder->prune_table) / SLICES] = true;
    table->histogram[0] = 1;
    for (table->levels = 1, builder->depth = 0;
         (table->histogram[table->levels] = run_pass(builder, pull_floors)); builder->depth++)
        table->levels++;
}

/* The last level of the histogram stands for all that are farther. */
static void build_entries(Builder *builder, Table *table) {
    int base = builder->prune_table->base;
    memset(builder->data + FLOOR_BYTES, 0xff, table->bytes - FLOOR_BYTES);
    *(uint8_t *)half_words(builder, solved_sheet(builder->prune_table)) ^= UNSEEN ^ FRONTIER;
    memset(table->histogram + 1, 0, sizeof table->histogram - sizeof *table->histogram);
    uint64_t unseen = ((uint64_t)SHEETS << builder->prune_table->flip_bits) - 1;
    for (builder->depth = 0; builder->depth <= base + 1; builder->depth++) {
        if (builder->depth) run_pass(builder, age_entries);
        unseen -= table->histogram[builder->depth + 1] = run_pass(builder, pull_entries);
    }
    table->histogram[base + 3] = unseen;
    table->levels = base + 4;
}

static void find_neighbours(Builder *builder) {
    const PruneTable *prune_table = builder->prune_table;
    for (int class = 0; class < CORNER_CLASSES; class ++) {
        Cube cube = cube_of_corner_code(prune_table, prune_table->class_codes[class]);
        for (int twist = 0; twist < FACE_MOVES; twist++) {
            Cube twisted = cube_compose(&cube, &prune_table->twists[0][twist]);
            builder->neighbours[class][twist] = corner_class(prune_table, corner_bytes(&twisted));
        }
    }
}

bool prune_table_build(const PruneTable *prune_table, int threads, Table *table, Watch *watch,
                       Error *error) {
    Builder *builder = calloc(1, sizeof *builder);
    uint8_t *data = builder ? pages_alloc(table->bytes) : NULL;
    if (data) {
        builder->prune_table = prune_table;
        builder->threads = threads;
        builder->watch = watch;
        builder->data = data;
        builder->sheet_bytes = (size_t)1 << prune_table->flip_bits >> 2;
        flip_maps_fill(prune_table, &builder->maps);
        find_neighbours(builder);
        build_floors(builder, table);
        if (prune_table->flip_bits && !watch_stopped(watch)) build_entries(builder, table);
    }
    free(builder);
    if (!data) return fail_memory(error);
    if (watch_stopped(watch)) {
        pages_free(data, table->bytes);
        return fail_stopped(error);
    }
    table->data = data;
    return true;
}
