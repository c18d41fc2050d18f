#include "cube/phase_2.h"

typedef struct {
    const TwoPhase *tables;
    uint8_t *path;
    int first, end; /* of phase 2 within the path */
    uint64_t nodes;
} Enumeration;

Start start_of(const Cube *cube) {
    return (Start){*cube, coordinate_kind_of(COORDINATE_KIND_CORNER_ORDER, cube),
                   coordinate_kind_of(COORDINATE_KIND_SLICE_PLACES, cube)};
}

static int follow(const TwoPhase *tables, CoordinateKind coordinate_kind, int value, int twist) {
    return tables->coordinates[coordinate_kind].next[value][twist];
}

/* Where the phases meet, opposite faces may come in either order, but never a third on the axis. */
static uint32_t twists_at(const Enumeration *descent, int at) {
    if (at == 0) return ALL_MOVES;
    int last = descent->path[at - 1];
    if (at > 1 && move_axis(descent->path[at - 2]) == move_axis(last))
        return descent->tables->after[last] & descent->tables->after[descent->path[at - 2]];
    return at == descent->first ? ~(7U << 3 * move_face(last)) : descent->tables->after[last];
}

static bool descend(Enumeration *descent, int at, int corners, int edges, int slice) {
    int left = descent->end - at;
    if (left == 0) return (corners | edges | slice) == 0;
    const TwoPhase *tables = descent->tables;
    uint32_t ways = PHASE_2_MOVES & twists_at(descent, at) &
                    phase_table_ways(&tables->phase_table[CORNERS_SLICE], corners, slice, left) &
                    phase_table_ways(&tables->phase_table[EDGES_SLICE], edges, slice, left);
    for (; ways; ways &= ways - 1) {
        int twist = __builtin_ctz(ways);
        descent->path[at] = (uint8_t)twist;
        descent->nodes++;
        if (descend(descent, at + 1, follow(tables, COORDINATE_KIND_CORNER_ORDER, corners, twist),
                    follow(tables, COORDINATE_KIND_EDGE_ORDER, edges, twist),
                    follow(tables, COORDINATE_KIND_SLICE_ORDER, slice, twist)))
            return true;
    }
    return false;
}

int phase_2_solve(const TwoPhase *tables, const Start *start, uint8_t *path, int length,
                  int capacity, uint64_t *nodes) {
    int corners = start->corners;
    int slice = start->slice;
    for (int i = 0; i < length; i++) {
        corners = follow(tables, COORDINATE_KIND_CORNER_ORDER, corners, path[i]);
        slice = follow(tables, COORDINATE_KIND_SLICE_PLACES, slice, path[i]);
    }
    int left = phase_table_distance(&tables->phase_table[CORNERS_SLICE], corners, slice);
    if (left > capacity) return -1;

    Cube cube = start->cube;
    for (int i = 0; i < length; i++) cube = cube_compose(&cube, &tables->twists[path[i]]);
    int edges = coordinate_kind_of(COORDINATE_KIND_EDGE_ORDER, &cube);
    Enumeration descent = {tables, path, length, length + left, 0};
    while (descent.end <= length + capacity && !descend(&descent, length, corners, edges, slice))
        descent.end++;
    *nodes += descent.nodes;
    return descent.end <= length + capacity ? descent.end - length : -1;
}
