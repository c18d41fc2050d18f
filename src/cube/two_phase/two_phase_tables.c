#include "cube/two_phase/two_phase_tables.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "os/parallel.h"

static const struct {
    CoordinateKind major, minor;
} PAIRED[PAIRS] = {
    [TWIST_FLIP] = {COORD_TWIST, COORD_FLIP},
    [TWIST_SLICE] = {COORD_TWIST, COORD_SLICE},
    [FLIP_SLICE] = {COORD_FLIP, COORD_SLICE},
    [CORNERS_SLICE] = {COORD_CORNER_PERM, COORD_SLICE_PERM},
    [EDGES_SLICE] = {COORD_EDGE_PERM, COORD_SLICE_PERM},
};

/* Phase 1 knows the group by its tables alone, so the twist always has the slice beside it. */
static const struct {
    unsigned paired; /* one bit for each pair whose minor counts */
    size_t kibibytes;
} SIZES[TWO_PHASE_SIZES] = {
    [TWO_PHASE_LARGE] = {(1U << PAIRS) - 1, 15 << 10},
    [TWO_PHASE_MEDIUM] = {((1U << PAIRS) - 1) & ~(1U << TWIST_FLIP), 9 << 10},
    [TWO_PHASE_SMALL] = {1U << TWIST_SLICE, 5 << 10},
};

size_t two_phase_bytes(TwoPhaseSize size) {
    return SIZES[size].kibibytes << 10;
}

typedef struct {
    TwoPhase *tables;
    unsigned paired;
    atomic_int next;
    atomic_bool failed;
} Build;

static void build_coordinates(void *context, int worker) {
    (void)worker;
    Build *build = context;
    for (int kind = build->next++; kind < COORDINATES; kind = build->next++)
        if (!cube_coordinate_init(&build->tables->coordinates[kind], (CoordinateKind)kind))
            build->failed = true;
}

static void build_phase_tables(void *context, int worker) {
    (void)worker;
    Build *build = context;
    const Coordinate *coordinates = build->tables->coordinates;
    for (int pair = build->next++; pair < PAIRS; pair = build->next++)
        if (!phase_table_init(&build->tables->phase_tables[pair], &coordinates[PAIRED[pair].major],
                              &coordinates[PAIRED[pair].minor], build->paired >> pair & 1))
            build->failed = true;
}

static bool build_with(TwoPhase *tables, TwoPhaseSize size, Work *work, int threads) {
    Build build = {.tables = tables, .paired = SIZES[size].paired};
    parallel_run(threads < PAIRS ? threads : PAIRS, work, NULL, &build);
    return !build.failed;
}

TwoPhase *two_phase_new(TwoPhaseSize size, int threads) {
    TwoPhase *tables = calloc(1, sizeof *tables);
    if (!tables) return NULL;
    for (int move = 0; move < FACE_MOVES; move++) {
        tables->moves[move] = cube_of_move(move);
        tables->after[move] = moves_after(move);
    }
    if (build_with(tables, size, build_coordinates, threads) &&
        build_with(tables, size, build_phase_tables, threads))
        return tables;
    two_phase_free(tables);
    return NULL;
}

void two_phase_free(TwoPhase *tables) {
    if (!tables) return;
    for (int kind = 0; kind < COORDINATES; kind++) coordinate_free(&tables->coordinates[kind]);
    for (int pair = 0; pair < PAIRS; pair++) phase_table_free(&tables->phase_tables[pair]);
    free(tables);
}
