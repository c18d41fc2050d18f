#include "cube/two_phase/phase_2.h"

typedef struct {
    const TwoPhase *tables;
    uint8_t *path;
    int first, end; /* of phase 2 within the path */
    uint64_t nodes;
} Phase2;

Phase2Start phase_2_start(const Cube *cube) {
    return (Phase2Start){*cube, coordinate_of(COORD_CORNER_PERM, cube),
                         coordinate_of(COORD_SLICE_SORTED, cube)};
}

static int coordinate_after(const TwoPhase *tables, CoordinateKind kind, int value, int move) {
    return tables->coordinates[kind].next[value][move];
}

/* Where the phases meet, opposite faces may come in either order, but never a third on the axis. */
static uint32_t moves_at(const Phase2 *search, int at) {
    if (at == 0) return ALL_MOVES;
    int last = search->path[at - 1];
    if (at > 1 && move_axis(search->path[at - 2]) == move_axis(last))
        return search->tables->after[last] & search->tables->after[search->path[at - 2]];
    return at == search->first ? ~(7U << 3 * move_face(last)) : search->tables->after[last];
}

static bool descend(Phase2 *search, int at, int corners, int edges, int slice) {
    int left = search->end - at;
    if (left == 0) return (corners | edges | slice) == 0;
    const TwoPhase *tables = search->tables;
    uint32_t move_set =
        PHASE_2_MOVES & moves_at(search, at) &
        phase_table_move_set(&tables->phase_tables[CORNERS_SLICE], corners, slice, left) &
        phase_table_move_set(&tables->phase_tables[EDGES_SLICE], edges, slice, left);
    for (; move_set; move_set &= move_set - 1) {
        int move = __builtin_ctz(move_set);
        search->path[at] = (uint8_t)move;
        search->nodes++;
        if (descend(search, at + 1, coordinate_after(tables, COORD_CORNER_PERM, corners, move),
                    coordinate_after(tables, COORD_EDGE_PERM, edges, move),
                    coordinate_after(tables, COORD_SLICE_PERM, slice, move)))
            return true;
    }
    return false;
}

int phase_2_solve(const TwoPhase *tables, const Phase2Start *start, uint8_t *path, int length,
                  int max_length, uint64_t *nodes) {
    int corners = start->corners;
    int slice = start->slice;
    for (int i = 0; i < length; i++) {
        corners = coordinate_after(tables, COORD_CORNER_PERM, corners, path[i]);
        slice = coordinate_after(tables, COORD_SLICE_SORTED, slice, path[i]);
    }
    int left = phase_table_distance(&tables->phase_tables[CORNERS_SLICE], corners, slice);
    if (left > max_length) return -1;

    Cube cube = start->cube;
    for (int i = 0; i < length; i++) cube = cube_compose(&cube, &tables->moves[path[i]]);
    int edges = coordinate_of(COORD_EDGE_PERM, &cube);
    Phase2 search = {tables, path, length, length + left, 0};
    while (search.end <= length + max_length && !descend(&search, length, corners, edges, slice))
        search.end++;
    *nodes += search.nodes;
    return search.end <= length + max_length ? search.end - length : -1;
}
