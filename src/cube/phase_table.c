#include "cube/phase_table.h"

#include <stdlib.h>
#include <string.h>

#include "cube/symmetry.h"
#include "os/memory.h"

enum { UNCLASSED = UINT16_MAX, UNREACHED = INT8_MAX, ROWS_AT_ONCE = 2048 };

typedef struct {
    uint16_t major; /* the least of its class */
    uint8_t keeps;  /* one bit for each symmetry that leaves that as it is */
} Row;

typedef struct {
    PhaseTable *phase_table;
    const Coordinate *major, *minor;
    CubeSymmetry symmetries[AXIAL_SYMMETRIES];
    Row *rows;
    uint8_t *distances;
} Survey;

static int conjugate_value(const CubeSymmetry *symmetry, CoordinateKind coordinate_kind,
                           const Cube *cube) {
    Cube conjugate = conjugate_cube(symmetry, cube);
    return coordinate_kind_of(coordinate_kind, &conjugate);
}

static void find_symmetries(Survey *survey) {
    for (int number = 0, found = 0; number < UPRIGHT_SYMMETRIES; number++) {
        CubeSymmetry symmetry = cube_symmetry_of(number);
        if (symmetry.faces[FACE_R] % AXES == FACE_R) survey->symmetries[found++] = symmetry;
    }
}

static void unpose_twists(Survey *survey) {
    for (int symmetry = 0; symmetry < AXIAL_SYMMETRIES; symmetry++)
        for (int twist = 0; twist < FACE_MOVES; twist++) {
            int conjugate = conjugate_move(&survey->symmetries[symmetry], twist);
            for (int set = 0; set < 1 << TWIST_GROUP; set++)
                if (set >> conjugate % TWIST_GROUP & 1)
                    survey->phase_table->unposed[symmetry][conjugate / TWIST_GROUP][set] |=
                        1U << twist;
        }
}

static void symmetry_minors(Survey *survey) {
    CoordinateKind coordinate_kind = survey->minor->coordinate_kind;
    for (int minor = 0; minor < survey->minor->size; minor++) {
        Cube cube = coordinate_kind_example(coordinate_kind, minor);
        for (int symmetry = 0; symmetry < AXIAL_SYMMETRIES; symmetry++)
            survey->phase_table->conjugate[minor][symmetry] =
                (uint16_t)conjugate_value(&survey->symmetries[symmetry], coordinate_kind, &cube);
    }
}

static bool add_row(Survey *survey, Row row) {
    size_t count = survey->phase_table->rows++;
    if (count % ROWS_AT_ONCE == 0) {
        Row *rows = realloc(survey->rows, (count + ROWS_AT_ONCE) * sizeof *rows);
        if (!rows) return false;
        survey->rows = rows;
    }
    survey->rows[count] = row;
    return true;
}

/* Each of these symmetries is its own inverse. */
static bool class_majors(Survey *survey) {
    PhaseTable *phase_table = survey->phase_table;
    CoordinateKind coordinate_kind = survey->major->coordinate_kind;
    for (int major = 0; major < survey->major->size; major++)
        phase_table->classes[major] = UNCLASSED;
    for (int major = 0; major < survey->major->size; major++) {
        if (phase_table->classes[major] != UNCLASSED) continue;
        Cube cube = coordinate_kind_example(coordinate_kind, major);
        Row row = {.major = (uint16_t)major};
        for (unsigned symmetry = 0; symmetry < AXIAL_SYMMETRIES; symmetry++) {
            int image = conjugate_value(&survey->symmetries[symmetry], coordinate_kind, &cube);
            phase_table->classes[image] =
                (uint16_t)(phase_table->rows * AXIAL_SYMMETRIES + symmetry);
            if (image == major) row.keeps |= (uint8_t)(1U << symmetry);
        }
        if (!add_row(survey, row)) return false;
    }
    return true;
}

/* Where one twist leads from a row. */
typedef struct {
    uint8_t *distances;
    int twist, symmetry;
    unsigned keeps;
} Exit;

static int find_exits(const Survey *survey, size_t row, Exit *exits) {
    int count = 0;
    for (int twist = 0; twist < FACE_MOVES; twist++) {
        if (!((survey->major->twists & survey->minor->twists) >> twist & 1)) continue;
        int class =
            survey->phase_table->classes[survey->major->next[survey->rows[row].major][twist]];
        size_t to = (size_t) class / AXIAL_SYMMETRIES;
        exits[count++] = (Exit){survey->distances + to * survey->phase_table->columns, twist,
                                class % AXIAL_SYMMETRIES, survey->rows[to].keeps};
    }
    return count;
}

/* Returns the entry for a pair at that depth, and gives the next depth to its new neighbours. */
static uint64_t expand(const Survey *survey, const Exit *exits, int count, size_t minor,
                       int depth) {
    uint16_t(*conjugate)[AXIAL_SYMMETRIES] = survey->phase_table->conjugate;
    const uint16_t *next = survey->minor->next[minor];
    uint32_t nearer = 0;
    uint32_t no_farther = 0;
    for (const Exit *way = exits; way < exits + count; way++) {
        int column = conjugate[next[way->twist]][way->symmetry];
        int distance = way->distances[column];
        nearer |= (uint32_t)(distance < depth) << way->twist;
        no_farther |= (uint32_t)(distance <= depth) << way->twist;
        if (distance != UNREACHED) continue;
        /* A symmetric row holds the same pair in several columns. */
        for (unsigned keeps = way->keeps; keeps; keeps &= keeps - 1)
            way->distances[conjugate[column][__builtin_ctz(keeps)]] = (uint8_t)(depth + 1);
    }
    return nearer | (uint64_t)no_farther << FACE_MOVES |
           (uint64_t)depth << PHASE_TABLE_DISTANCE_SHIFT;
}

/* Whether any pair is at that depth. */
static bool expand_level(const Survey *survey, int depth) {
    size_t columns = survey->phase_table->columns;
    bool any = false;
    for (size_t row = 0; row < survey->phase_table->rows; row++) {
        const uint8_t *first = survey->distances + row * columns;
        const uint8_t *at = memchr(first, depth, columns);
        if (!at) continue;
        any = true;
        Exit exits[FACE_MOVES];
        int count = find_exits(survey, row, exits);
        for (size_t minor = (size_t)(at - first); minor < columns; minor++)
            if (first[minor] == depth)
                survey->phase_table->entries[row * columns + minor] =
                    expand(survey, exits, count, minor, depth);
    }
    return any;
}

static size_t entry_bytes(const PhaseTable *phase_table) {
    return phase_table->rows * phase_table->columns * sizeof *phase_table->entries;
}

static bool fill(Survey *survey) {
    PhaseTable *phase_table = survey->phase_table;
    find_symmetries(survey);
    unpose_twists(survey);
    if (phase_table->columns > 1) symmetry_minors(survey);
    if (!class_majors(survey)) return false;
    size_t bytes = entry_bytes(phase_table);
    size_t pairs = bytes / sizeof *phase_table->entries;
    phase_table->entries = pages_alloc(bytes);
    survey->distances = pairs ? malloc(pairs) : NULL;
    if (!phase_table->entries || !survey->distances) return false;
    memset(survey->distances, UNREACHED, pairs);
    survey->distances[0] = 0;
    for (int depth = 0; expand_level(survey, depth);) depth++;
    return true;
}

bool phase_table_init(PhaseTable *phase_table, const Coordinate *major, const Coordinate *minor,
                      bool paired) {
    *phase_table = (PhaseTable){
        .columns = paired ? (size_t)minor->size : 1,
        .classes = calloc((size_t)major->size, sizeof *phase_table->classes),
        .conjugate = calloc((size_t)minor->size, sizeof *phase_table->conjugate),
    };
    Survey survey = {.phase_table = phase_table, .major = major, .minor = minor};
    bool filled = phase_table->classes && phase_table->conjugate && fill(&survey);
    free(survey.rows);
    free(survey.distances);
    return filled;
}

void phase_table_free(PhaseTable *phase_table) {
    free(phase_table->classes);
    free(phase_table->conjugate);
    pages_free(phase_table->entries, entry_bytes(phase_table));
}
