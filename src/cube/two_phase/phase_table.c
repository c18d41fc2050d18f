#include "cube/two_phase/phase_table.h"

#include <stdlib.h>
#include <string.h>

#include "cube/model/symmetry.h"
#include "os/memory.h"

enum { UNCLASSED = UINT16_MAX, UNREACHED = INT8_MAX, ROWS_AT_ONCE = 2048 };

typedef struct {
    uint16_t major;     /* the least of its class */
    uint8_t stabiliser; /* one bit for each symmetry that leaves that as it is */
} Row;

typedef struct {
    PhaseTable *table;
    const Coordinate *major, *minor;
    CubeSymmetry symmetries[AXIAL_SYMMETRIES];
    Row *rows;
    uint8_t *distances;
} Builder;

static int conjugate_value(const CubeSymmetry *symmetry, CoordinateKind kind, const Cube *cube) {
    Cube conjugate = conjugate_cube(symmetry, cube);
    return coordinate_of(kind, &conjugate);
}

static void find_symmetries(Builder *builder) {
    for (int number = 0, found = 0; number < UPRIGHT_SYMMETRIES; number++) {
        CubeSymmetry symmetry = cube_symmetry_of(number);
        if (symmetry.faces[FACE_R] % AXES == FACE_R) builder->symmetries[found++] = symmetry;
    }
}

static void unconjugate_moves(Builder *builder) {
    for (int symmetry = 0; symmetry < AXIAL_SYMMETRIES; symmetry++)
        for (int move = 0; move < FACE_MOVES; move++) {
            int conjugate = conjugate_move(&builder->symmetries[symmetry], move);
            for (int set = 0; set < 1 << MOVE_CHUNK; set++)
                if (set >> conjugate % MOVE_CHUNK & 1)
                    builder->table->unconjugated[symmetry][conjugate / MOVE_CHUNK][set] |= 1U
                                                                                           << move;
        }
}

static void conjugate_minors(Builder *builder) {
    CoordinateKind kind = builder->minor->kind;
    for (int minor = 0; minor < builder->minor->size; minor++) {
        Cube cube = cube_with_coordinate(kind, minor);
        for (int symmetry = 0; symmetry < AXIAL_SYMMETRIES; symmetry++)
            builder->table->conjugate[minor][symmetry] =
                (uint16_t)conjugate_value(&builder->symmetries[symmetry], kind, &cube);
    }
}

static bool add_row(Builder *builder, Row row) {
    size_t count = builder->table->rows++;
    if (count % ROWS_AT_ONCE == 0) {
        Row *rows = realloc(builder->rows, (count + ROWS_AT_ONCE) * sizeof *rows);
        if (!rows) return false;
        builder->rows = rows;
    }
    builder->rows[count] = row;
    return true;
}

/* Each of these symmetries is its own inverse. */
static bool classify_majors(Builder *builder) {
    PhaseTable *table = builder->table;
    CoordinateKind kind = builder->major->kind;
    for (int major = 0; major < builder->major->size; major++) table->classes[major] = UNCLASSED;
    for (int major = 0; major < builder->major->size; major++) {
        if (table->classes[major] != UNCLASSED) continue;
        Cube cube = cube_with_coordinate(kind, major);
        Row row = {.major = (uint16_t)major};
        for (unsigned symmetry = 0; symmetry < AXIAL_SYMMETRIES; symmetry++) {
            int image = conjugate_value(&builder->symmetries[symmetry], kind, &cube);
            table->classes[image] = (uint16_t)(table->rows * AXIAL_SYMMETRIES + symmetry);
            if (image == major) row.stabiliser |= (uint8_t)(1U << symmetry);
        }
        if (!add_row(builder, row)) return false;
    }
    return true;
}

/* Where one move leads from a row. */
typedef struct {
    uint8_t *distances;
    int move, symmetry;
    unsigned stabiliser;
} Neighbour;

static int find_neighbours(const Builder *builder, size_t row, Neighbour *neighbours) {
    int count = 0;
    for (int move = 0; move < FACE_MOVES; move++) {
        if (!((builder->major->moves & builder->minor->moves) >> move & 1)) continue;
        int class = builder->table->classes[builder->major->next[builder->rows[row].major][move]];
        size_t to = (size_t) class / AXIAL_SYMMETRIES;
        neighbours[count++] = (Neighbour){builder->distances + to * builder->table->columns, move,
                                          class % AXIAL_SYMMETRIES, builder->rows[to].stabiliser};
    }
    return count;
}

/* Returns the entry for a pair at that depth, and gives the next depth to its new neighbours. */
static uint64_t expand(const Builder *builder, const Neighbour *neighbours, int count, size_t minor,
                       int depth) {
    uint16_t(*conjugate)[AXIAL_SYMMETRIES] = builder->table->conjugate;
    const uint16_t *next = builder->minor->next[minor];
    uint32_t nearer = 0;
    uint32_t no_farther = 0;
    for (const Neighbour *neighbour = neighbours; neighbour < neighbours + count; neighbour++) {
        int column = conjugate[next[neighbour->move]][neighbour->symmetry];
        int distance = neighbour->distances[column];
        nearer |= (uint32_t)(distance < depth) << neighbour->move;
        no_farther |= (uint32_t)(distance <= depth) << neighbour->move;
        if (distance != UNREACHED) continue;
        /* A symmetric row holds the same pair in several columns. */
        for (unsigned stabiliser = neighbour->stabiliser; stabiliser; stabiliser &= stabiliser - 1)
            neighbour->distances[conjugate[column][__builtin_ctz(stabiliser)]] =
                (uint8_t)(depth + 1);
    }
    return nearer | (uint64_t)no_farther << FACE_MOVES |
           (uint64_t)depth << PHASE_TABLE_DISTANCE_SHIFT;
}

/* Whether any pair is at that depth. */
static bool expand_level(const Builder *builder, int depth) {
    size_t columns = builder->table->columns;
    bool any = false;
    for (size_t row = 0; row < builder->table->rows; row++) {
        const uint8_t *first = builder->distances + row * columns;
        const uint8_t *at = memchr(first, depth, columns);
        if (!at) continue;
        any = true;
        Neighbour neighbours[FACE_MOVES];
        int count = find_neighbours(builder, row, neighbours);
        for (size_t minor = (size_t)(at - first); minor < columns; minor++)
            if (first[minor] == depth)
                builder->table->entries[row * columns + minor] =
                    expand(builder, neighbours, count, minor, depth);
    }
    return any;
}

static size_t entry_bytes(const PhaseTable *table) {
    return table->rows * table->columns * sizeof *table->entries;
}

static bool fill(Builder *builder) {
    PhaseTable *table = builder->table;
    find_symmetries(builder);
    unconjugate_moves(builder);
    if (table->columns > 1) conjugate_minors(builder);
    if (!classify_majors(builder)) return false;
    size_t bytes = entry_bytes(table);
    size_t pairs = bytes / sizeof *table->entries;
    table->entries = pages_alloc(bytes);
    builder->distances = pairs ? malloc(pairs) : NULL;
    if (!table->entries || !builder->distances) return false;
    memset(builder->distances, UNREACHED, pairs);
    builder->distances[0] = 0;
    for (int depth = 0; expand_level(builder, depth);) depth++;
    return true;
}

bool phase_table_init(PhaseTable *table, const Coordinate *major, const Coordinate *minor,
                      bool paired) {
    *table = (PhaseTable){
        .columns = paired ? (size_t)minor->size : 1,
        .classes = calloc((size_t)major->size, sizeof *table->classes),
        .conjugate = calloc((size_t)minor->size, sizeof *table->conjugate),
    };
    Builder builder = {.table = table, .major = major, .minor = minor};
    bool filled = table->classes && table->conjugate && fill(&builder);
    free(builder.rows);
    free(builder.distances);
    return filled;
}

void phase_table_free(PhaseTable *table) {
    free(table->classes);
    free(table->conjugate);
    pages_free(table->entries, entry_bytes(table));
}
