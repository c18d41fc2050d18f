#include "cube/two_phase/coordinate.h"

#include <stdlib.h>

enum { SLICE_EDGES = 4, FIRST_SLICE_EDGE = EDGES - SLICE_EDGES, SLICE_PERMS = 24, SLICES = 495 };

static const int SIZES[COORDINATES] = {
    [COORD_TWIST] = 2187,
    [COORD_FLIP] = 2048,
    [COORD_SLICE] = SLICES,
    [COORD_CORNER_PERM] = 40320,
    [COORD_SLICE_SORTED] = SLICES * SLICE_PERMS,
    [COORD_SLICE_PERM] = SLICE_PERMS,
    [COORD_EDGE_PERM] = 40320,
};

/* The last piece's orientation follows from the others'. */
static int rank_orientations(const uint8_t *pieces, int count, int base) {
    int rank = 0;
    for (int slot = 0; slot < count - 1; slot++)
        rank = rank * base + (pieces[slot] >> ORIENTATION_SHIFT);
    return rank;
}

static void unrank_orientations(uint8_t *pieces, int count, int base, int rank) {
    int sum = 0;
    for (int slot = count - 2; slot >= 0; slot--, rank /= base) {
        pieces[slot] = (uint8_t)(slot | rank % base << ORIENTATION_SHIFT);
        sum += rank % base;
    }
    pieces[count - 1] = (uint8_t)((count - 1) | (base - sum % base) % base << ORIENTATION_SHIFT);
}

static int rank_permutation(const uint8_t *pieces, int count) {
    int rank = 0;
    uint64_t lesser = 0; /* four bits for each piece: how many of those seen are below it */
    for (int slot = count - 1, weight = 1; slot >= 0; weight *= count - slot--) {
        int shift = 4 * (pieces[slot] & PIECE_MASK);
        rank += weight * (int)(lesser >> shift & 15);
        lesser += UINT64_C(0x1111111111111110) << shift;
    }
    return rank;
}

/* Arranges the pieces numbered from `first`. */
static void unrank_permutation(uint8_t *pieces, int count, int first, int rank) {
    for (int slot = count - 1; slot >= 0; rank /= count - slot--) {
        pieces[slot] = (uint8_t)(first + rank % (count - slot));
        for (int later = slot + 1; later < count; later++)
            pieces[later] = (uint8_t)(pieces[later] + (pieces[later] >= pieces[slot]));
    }
}

static int choose(int n, int k) {
    int ways = 1;
    for (int i = 1; i <= k; i++) ways = ways * (n - i + 1) / i;
    return ways;
}

static int rank_slice_sorted(const uint8_t *edges) {
    uint8_t slice[SLICE_EDGES] = {0};
    int rank = 0;
    for (int slot = 0, left = SLICE_EDGES; slot < EDGES && left; slot++)
        if ((edges[slot] & PIECE_MASK) >= FIRST_SLICE_EDGE) {
            slice[SLICE_EDGES - left] = edges[slot];
            rank += choose(EDGES - 1 - slot, left--);
        }
    return rank * SLICE_PERMS + rank_permutation(slice, SLICE_EDGES);
}

static void unrank_slice_sorted(uint8_t *edges, int sorted) {
    uint8_t slice[SLICE_EDGES];
    unrank_permutation(slice, SLICE_EDGES, FIRST_SLICE_EDGE, sorted % SLICE_PERMS);
    int rank = sorted / SLICE_PERMS;
    for (int slot = 0, placed = 0; slot < EDGES; slot++) {
        int ways = choose(EDGES - 1 - slot, SLICE_EDGES - placed);
        if (placed < SLICE_EDGES && rank >= ways) {
            rank -= ways;
            edges[slot] = slice[placed++];
        } else {
            edges[slot] = (uint8_t)(slot - placed);
        }
    }
}

int coordinate_of(CoordinateKind kind, const Cube *cube) {
    switch (kind) {
    case COORD_TWIST: return rank_orientations(cube->corners, CORNERS, 3);
    case COORD_FLIP: return rank_orientations(cube->edges, EDGES, 2);
    case COORD_SLICE: return rank_slice_sorted(cube->edges) / SLICE_PERMS;
    case COORD_CORNER_PERM: return rank_permutation(cube->corners, CORNERS);
    case COORD_EDGE_PERM: return rank_permutation(cube->edges, FIRST_SLICE_EDGE);
    default: return rank_slice_sorted(cube->edges);
    }
}

Cube cube_with_coordinate(CoordinateKind kind, int value) {
    Cube cube = cube_solved();
    switch (kind) {
    case COORD_TWIST: unrank_orientations(cube.corners, CORNERS, 3, value); break;
    case COORD_FLIP: unrank_orientations(cube.edges, EDGES, 2, value); break;
    case COORD_SLICE: unrank_slice_sorted(cube.edges, value * SLICE_PERMS); break;
    case COORD_CORNER_PERM: unrank_permutation(cube.corners, CORNERS, 0, value); break;
    case COORD_EDGE_PERM: unrank_permutation(cube.edges, FIRST_SLICE_EDGE, 0, value); break;
    default: unrank_slice_sorted(cube.edges, value);
    }
    return cube;
}

/* Composes cubes only for the least move of each face; repeat_quarters derives the others. */
static void fill_least_moves(Coordinate *coordinate) {
    Cube moves[FACE_MOVES];
    for (int move = 0; move < FACE_MOVES; move++) moves[move] = cube_of_move(move);
    for (int value = 0; value < coordinate->size; value++) {
        Cube cube = cube_with_coordinate(coordinate->kind, value);
        for (int quarter = 0; quarter < FACE_MOVES; quarter += 3) {
            int move = coordinate->moves >> quarter & 1 ? quarter : quarter + 1;
            Cube child = cube_compose(&cube, &moves[move]);
            coordinate->next[value][move] = (uint16_t)coordinate_of(coordinate->kind, &child);
        }
    }
}

static void repeat_quarters(Coordinate *coordinate) {
    uint16_t(*next)[FACE_MOVES] = coordinate->next;
    for (int value = 0; value < coordinate->size; value++)
        for (int quarter = 0; quarter < FACE_MOVES; quarter += 3)
            if (coordinate->moves >> quarter & 1)
                for (int move = quarter + 1; move < quarter + 3; move++)
                    next[value][move] = next[next[value][move - 1]][quarter];
}

bool cube_coordinate_init(Coordinate *coordinate, CoordinateKind kind) {
    *coordinate = (Coordinate){
        .kind = kind,
        .size = SIZES[kind],
        .moves = kind < COORD_SLICE_PERM ? ALL_MOVES : PHASE_2_MOVES,
        .next = calloc((size_t)SIZES[kind], sizeof *coordinate->next),
    };
    if (!coordinate->next) return false;
    fill_least_moves(coordinate);
    repeat_quarters(coordinate);
    return true;
}

void coordinate_free(Coordinate *coordinate) {
    free(coordinate->next);
    coordinate->next = NULL;
}
