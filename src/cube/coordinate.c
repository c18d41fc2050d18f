#include "cube/coordinate.h"

#include <stdlib.h>

enum { SLICE_EDGES = 4, FIRST_SLICE_EDGE = EDGES - SLICE_EDGES, SLICE_ORDERS = 24, SLICES = 495 };

static const int SIZES[COORDINATES] = {
    [COORDINATE_KIND_TWIST] = 2187,
    [COORDINATE_KIND_FLIP] = 2048,
    [COORDINATE_KIND_SLICE] = SLICES,
    [COORDINATE_KIND_CORNER_ORDER] = 40320,
    [COORDINATE_KIND_SLICE_PLACES] = SLICES * SLICE_ORDERS,
    [COORDINATE_KIND_SLICE_ORDER] = SLICE_ORDERS,
    [COORDINATE_KIND_EDGE_ORDER] = 40320,
};

/* The last piece's orientation follows from the others'. */
static int rank_orientations(const uint8_t *pieces, int count, int base) {
    int rank = 0;
    for (int slot = 0; slot < count - 1; slot++)
        rank = rank * base + (pieces[slot] >> ORIENTATION_SHIFT);
    return rank;
}

static void orient(uint8_t *pieces, int count, int base, int rank) {
    int sum = 0;
    for (int slot = count - 2; slot >= 0; slot--, rank /= base) {
        pieces[slot] = (uint8_t)(slot | rank % base << ORIENTATION_SHIFT);
        sum += rank % base;
    }
    pieces[count - 1] = (uint8_t)((count - 1) | (base - sum % base) % base << ORIENTATION_SHIFT);
}

static int rank_order(const uint8_t *pieces, int count) {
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
static void order(uint8_t *pieces, int count, int first, int rank) {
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

static int rank_slice_places(const uint8_t *edges) {
    uint8_t slice[SLICE_EDGES] = {0};
    int rank = 0;
    for (int slot = 0, left = SLICE_EDGES; slot < EDGES && left; slot++)
        if ((edges[slot] & PIECE_MASK) >= FIRST_SLICE_EDGE) {
            slice[SLICE_EDGES - left] = edges[slot];
            rank += choose(EDGES - 1 - slot, left--);
        }
    return rank * SLICE_ORDERS + rank_order(slice, SLICE_EDGES);
}

static void place_slice(uint8_t *edges, int places) {
    uint8_t slice[SLICE_EDGES];
    order(slice, SLICE_EDGES, FIRST_SLICE_EDGE, places % SLICE_ORDERS);
    int rank = places / SLICE_ORDERS;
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

int coordinate_kind_of(CoordinateKind coordinate_kind, const Cube *cube) {
    switch (coordinate_kind) {
    case COORDINATE_KIND_TWIST: return rank_orientations(cube->corners, CORNERS, 3);
    case COORDINATE_KIND_FLIP: return rank_orientations(cube->edges, EDGES, 2);
    case COORDINATE_KIND_SLICE: return rank_slice_places(cube->edges) / SLICE_ORDERS;
    case COORDINATE_KIND_CORNER_ORDER: return rank_order(cube->corners, CORNERS);
    case COORDINATE_KIND_EDGE_ORDER: return rank_order(cube->edges, FIRST_SLICE_EDGE);
    default: return rank_slice_places(cube->edges);
    }
}

Cube coordinate_kind_example(CoordinateKind coordinate_kind, int value) {
    Cube cube = cube_solved();
    switch (coordinate_kind) {
    case COORDINATE_KIND_TWIST: orient(cube.corners, CORNERS, 3, value); break;
    case COORDINATE_KIND_FLIP: orient(cube.edges, EDGES, 2, value); break;
    case COORDINATE_KIND_SLICE: place_slice(cube.edges, value * SLICE_ORDERS); break;
    case COORDINATE_KIND_CORNER_ORDER: order(cube.corners, CORNERS, 0, value); break;
    case COORDINATE_KIND_EDGE_ORDER: order(cube.edges, FIRST_SLICE_EDGE, 0, value); break;
    default: place_slice(cube.edges, value);
    }
    return cube;
}

/* Asks the cube only about the least twist of each face. */
static void follow_least(Coordinate *coordinate) {
    Cube twists[FACE_MOVES];
    for (int twist = 0; twist < FACE_MOVES; twist++) twists[twist] = cube_of_move(twist);
    for (int value = 0; value < coordinate->size; value++) {
        Cube cube = coordinate_kind_example(coordinate->coordinate_kind, value);
        for (int quarter = 0; quarter < FACE_MOVES; quarter += 3) {
            int twist = coordinate->twists >> quarter & 1 ? quarter : quarter + 1;
            Cube child = cube_compose(&cube, &twists[twist]);
            coordinate->next[value][twist] =
                (uint16_t)coordinate_kind_of(coordinate->coordinate_kind, &child);
        }
    }
}

static void repeat_quarters(Coordinate *coordinate) {
    uint16_t(*next)[FACE_MOVES] = coordinate->next;
    for (int value = 0; value < coordinate->size; value++)
        for (int quarter = 0; quarter < FACE_MOVES; quarter += 3)
            if (coordinate->twists >> quarter & 1)
                for (int twist = quarter + 1; twist < quarter + 3; twist++)
                    next[value][twist] = next[next[value][twist - 1]][quarter];
}

bool coordinate_init(Coordinate *coordinate, CoordinateKind coordinate_kind) {
    *coordinate = (Coordinate){
        .coordinate_kind = coordinate_kind,
        .size = SIZES[coordinate_kind],
        .twists = coordinate_kind < COORDINATE_KIND_SLICE_ORDER ? ALL_MOVES : PHASE_2_MOVES,
        .next = calloc((size_t)SIZES[coordinate_kind], sizeof *coordinate->next),
    };
    if (!coordinate->next) return false;
    follow_least(coordinate);
    repeat_quarters(coordinate);
    return true;
}

void coordinate_free(Coordinate *coordinate) {
    free(coordinate->next);
    coordinate->next = NULL;
}
