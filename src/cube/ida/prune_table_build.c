/* Builds a pruning table breadth-first, the rows' minima and then their entries.
 *
 * Each class pulls the next level from its neighbours, so only one thread writes to it, and a class
 * that is its own image needs no special care. The entries' two bits hold the search's marks until
 * the last level, so it needs no memory beside the table. */
#include <stdlib.h>
#include <string.h>

#include "cube/ida/flip_table.h"
#include "cube/ida/prune_table.h"
#include "os/memory.h"
#include "os/parallel.h"

enum { OLD, FRONTIER, FRESH, UNSEEN, NO_ROW_MIN = 0xff };
static const uint64_t LOW_MARKS = 0x5555555555555555;

typedef struct Builder {
    const PruneTable *prune_table;
    int threads;
    Monitor *monitor;
    FlipTables flip_tables;
    CornerClass neighbours[CORNER_CLASSES][FACE_MOVES];
    atomic_bool reached[CORNER_CLASSES]; /* some row of the class has its minimum */
    uint8_t *data;
    size_t row_bytes;

    /* Of the pass under way: */
    uint64_t (*visit)(struct Builder *builder, size_t class); /* returns how many it found */
    int depth;                                                /* of the frontier */
    atomic_size_t next;
    atomic_uint_fast64_t found;
} Builder;

/* A thread may read what another is writing. Either value will do, as only the frontier counts. */
static inline uint8_t row_min(const Builder *builder, size_t row) {
    return __atomic_load_n(&builder->data[row], __ATOMIC_RELAXED);
}

static inline uint32_t *half_words(const Builder *builder, size_t row) {
    return (uint32_t *)(void *)(builder->data + ROW_MIN_BYTES + row * builder->row_bytes);
}

static inline uint32_t stored_order(uint32_t half) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap32(half) : half;
}

static inline uint32_t load_half(const uint32_t *half) {
    return stored_order(__atomic_load_n(half, __ATOMIC_RELAXED));
}

typedef struct {
    size_t first; /* row of the neighbouring class */
    int move, symmetry;
} Neighbour;

static Neighbour neighbour_of(const Builder *builder, size_t class, int move) {
    CornerClass neighbour = builder->neighbours[class][move];
    return (Neighbour){neighbour.first, move, FACE_MOVES + (int)neighbour.symmetry};
}

static uint64_t pull_row_mins(Builder *builder, size_t class) {
    uint16_t open[SLICES];
    size_t count = 0;
    for (size_t slice = 0; slice < SLICES; slice++) {
        open[count] = (uint16_t)slice;
        count += row_min(builder, class * SLICES + slice) == NO_ROW_MIN;
    }
    size_t before = count;
    for (int move = 0; move < FACE_MOVES; move++) {
        Neighbour neighbour = neighbour_of(builder, class, move);
        if (!builder->reached[neighbour.first / SLICES]) continue;
        const uint16_t *moved = builder->flip_tables.slices[move];
        const uint16_t *conjugate = builder->flip_tables.slices[neighbour.symmetry];
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            bool near =
                row_min(builder, neighbour.first + conjugate[moved[open[i]]]) == builder->depth;
            __atomic_store_n(&builder->data[class * SLICES + open[i]],
                             near ? (uint8_t)(builder->depth + 1) : NO_ROW_MIN, __ATOMIC_RELAXED);
            open[kept] = open[i];
            kept += !near;
        }
        count = kept;
    }
    if (count < before) builder->reached[class] = true;
    return before - count;
}

/* Sets a byte of `near` for each entry of the row whose image in that neighbour is in the
 * frontier. */
static inline void pull_row(const Builder *builder, Neighbour neighbour, size_t slice,
                            uint8_t *near) {
    size_t moved = builder->flip_tables.slices[neighbour.move][slice];
    size_t row = neighbour.first + builder->flip_tables.slices[neighbour.symmetry][moved];
    if (builder->data[row] > builder->depth) return;
    const FlipTable *undo_symmetry = &builder->flip_tables.backward[neighbour.symmetry][moved];
    const FlipTable *undo_move = &builder->flip_tables.backward[neighbour.move][slice];
    const uint32_t *halves = half_words(builder, row);
    size_t count = builder->row_bytes / sizeof *halves;
    for (size_t i = 0; i < count; i += 2) {
        uint64_t marks =
            load_half(halves + i) | (count > 1 ? (uint64_t)load_half(halves + i + 1) << 32 : 0);
        uint32_t high = undo_symmetry->high[i / 2];
        for (uint64_t left = marks & ~(marks >> 1) & LOW_MARKS; left; left &= left - 1)
            near[flip_table_apply(undo_move,
                                  high ^ undo_symmetry->low[__builtin_ctzll(left) / 2])] = 1;
    }
}

/* Four bytes of 0 or 1, as the low marks of four entries. */
static inline uint32_t marks_of(const uint8_t *near) {
    return load_le32(near) * 0x01041040U >> 24;
}

static uint64_t pull_entries(Builder *builder, size_t class) {
    Neighbour neighbours[FACE_MOVES];
    for (int move = 0; move < FACE_MOVES; move++)
        neighbours[move] = neighbour_of(builder, class, move);
    uint8_t near[1 << (EDGES - 1)];
    uint64_t found = 0;
    for (size_t slice = 0; slice < SLICES; slice++) {
        size_t row = class * SLICES + slice;
        if (builder->data[row] > builder->depth + 1) continue;
        memset(near, 0, 4 * builder->row_bytes);
        for (const Neighbour *neighbour = neighbours; neighbour < neighbours + FACE_MOVES;
             neighbour++) {
            size_t ahead =
                builder->flip_tables
                    .slices[neighbour->symmetry]
                           [builder->flip_tables.slices[neighbour->move][(slice + 1) % SLICES]];
            __builtin_prefetch(half_words(builder, neighbour->first + ahead));
            pull_row(builder, *neighbour, slice, near);
        }
        uint32_t *half = half_words(builder, row);
        for (const uint8_t *at = near; at < near + 4 * builder->row_bytes; at += 16, half++) {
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
         !monitor_stopped(builder->monitor) && (class = builder->next++) < CORNER_CLASSES;) {
        builder->found += builder->visit(builder, class);
        if (worker == 0) monitor_poll(builder->monitor);
    }
}

static uint64_t run_pass(Builder *builder, uint64_t (*visit)(Builder *, size_t)) {
    builder->visit = visit;
    builder->next = 0;
    builder->found = 0;
    parallel_run(builder->threads, work, NULL, builder);
    return builder->found;
}

static size_t solved_row(const PruneTable *prune_table) {
    Cube solved = cube_solved();
    return corner_class(prune_table, corner_bytes(&solved)).first +
           prune_table->slices[MIDDLE_SLOTS];
}

static void build_row_mins(Builder *builder, Table *table) {
    memset(builder->data, NO_ROW_MIN, PRUNE_TABLE_ROWS);
    builder->data[solved_row(builder->prune_table)] = 0;
    builder->reached[solved_row(builder->prune_table) / SLICES] = true;
    table->histogram[0] = 1;
    for (table->levels = 1, builder->depth = 0;
         (table->histogram[table->levels] = run_pass(builder, pull_row_mins)); builder->depth++)
        table->levels++;
}

/* The last level of the histogram stands for all that are farther. */
static void build_entries(Builder *builder, Table *table) {
    int base = builder->prune_table->base;
    memset(builder->data + ROW_MIN_BYTES, 0xff, table->bytes - ROW_MIN_BYTES);
    *(uint8_t *)half_words(builder, solved_row(builder->prune_table)) ^= UNSEEN ^ FRONTIER;
    memset(table->histogram + 1, 0, sizeof table->histogram - sizeof *table->histogram);
    uint64_t unseen = ((uint64_t)PRUNE_TABLE_ROWS << builder->prune_table->flip_bits) - 1;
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
        for (int move = 0; move < FACE_MOVES; move++) {
            Cube moved = cube_compose(&cube, &prune_table->moves[0][move]);
            builder->neighbours[class][move] = corner_class(prune_table, corner_bytes(&moved));
        }
    }
}

bool prune_table_build(const PruneTable *prune_table, int threads, Table *table, Monitor *monitor,
                       Error *error) {
    Builder *builder = calloc(1, sizeof *builder);
    uint8_t *data = builder ? pages_alloc(table->bytes) : NULL;
    if (data) {
        builder->prune_table = prune_table;
        builder->threads = threads;
        builder->monitor = monitor;
        builder->data = data;
        builder->row_bytes = (size_t)1 << prune_table->flip_bits >> 2;
        flip_tables_fill(prune_table, &builder->flip_tables);
        find_neighbours(builder);
        build_row_mins(builder, table);
        if (prune_table->flip_bits && !monitor_stopped(monitor)) build_entries(builder, table);
    }
    free(builder);
    if (!data) return fail_memory(error);
    if (monitor_stopped(monitor)) {
        pages_free(data, table->bytes);
        return fail_stopped(error);
    }
    table->data = data;
    return true;
}
