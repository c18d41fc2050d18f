#include "cube/ida/edge_maps.h"

#include <stdlib.h>

enum { SLICES = 3, E_SLICE = IN_E / IN_M, M_SLICE = 1 };

typedef struct {
    uint16_t slots[SLICES]; /* of each slice's edges */
} Row;

/* What a move or a symmetry does to the edges. */
typedef struct {
    uint16_t images[EDGE_SLOTS + 1]; /* of each set of slots */
    int sources[SLICES];             /* the slice whose edges become each one's */
    uint32_t flipped;                /* afterward, if none were before */
} Action;

static void find_images(Action *action, const uint8_t *slots) {
    uint16_t *images = action->images;
    images[0] = 0;
    for (int slot = 0; slot < EDGES; slot++)
        images[1 << (slots[slot] & PIECE_MASK)] = (uint16_t)(1 << slot);
    for (uint32_t set = 1; set <= EDGE_SLOTS; set++)
        images[set] = images[set & -set] | images[set & (set - 1)];
}

/* Spreads the bits of `set` over those of `slots`. */
static uint32_t spread_bits(uint32_t set, uint32_t slots) {
    uint32_t spread = 0;
    for (; slots; slots &= slots - 1, set >>= 1) spread |= set & 1 ? slots & -slots : 0;
    return spread;
}

static uint32_t next_set_of_four(uint32_t set) {
    uint32_t raised = set + (set & -set);
    return raised | (set ^ raised) >> (2 + __builtin_ctz(set));
}

static void list_rows(Row *rows) {
    for (uint32_t e = 15; e <= EDGE_SLOTS; e = next_set_of_four(e)) {
        for (uint32_t closed_up = 15; closed_up < 1 << (EDGES - 4);
             closed_up = next_set_of_four(closed_up)) {
            uint32_t m = spread_bits(closed_up, EDGE_SLOTS ^ e);
            *rows++ = (Row){
                {(uint16_t)(EDGE_SLOTS ^ e ^ m), [M_SLICE] = (uint16_t)m, [E_SLICE] = (uint16_t)e}};
        }
    }
}

/* An even number of edges are flipped. */
static void fill(EdgeMap *map, const Action *action, const Row *rows, const H48 *h48) {
    for (int row = 0; row < H48_ROWS; row++) {
        EdgeSets after = {action->images[rows[row].slots[action->sources[E_SLICE]]],
                          action->images[rows[row].slots[action->sources[M_SLICE]]], 0};
        map->rows[row] = (uint16_t)h48_row(h48, after.e, m_slots_closed_up(after));
    }
    for (uint32_t flips = 0; flips < FLIP_CODES; flips++) {
        uint32_t all = flips | (uint32_t)__builtin_parity(flips) << FLIP_BITS;
        map->flips[flips] = (uint16_t)((action->images[all] ^ action->flipped) % FLIP_CODES);
    }
}

static void fill_all(EdgeMaps *maps, const Row *rows, const H48 *h48) {
    const EdgeSymmetry *identity = h48->symmetries;
    Action action = {.sources = {0, M_SLICE, E_SLICE}};
    for (int move = 0; move < FACE_MOVES; move++) {
        find_images(&action, h48->inverse_moves[move].edges);
        action.flipped = edge_sets(h48->inverse_moves[move].edges, identity).flipped;
        fill(&maps->undo_move[move], &action, rows, h48);
    }
    action.flipped = 0;
    for (int number = 0; number < CUBE_SYMMETRIES; number++) {
        const EdgeSymmetry *inverse = &h48->symmetries[h48->inverse_symmetries[number]];
        find_images(&action, inverse->slots);
        for (int edge = 0; edge < EDGES; edge++)
            action.sources[inverse->slices[edge] / IN_M] = identity->slices[edge] / IN_M;
        fill(&maps->undo_symmetry[number], &action, rows, h48);
    }
}

EdgeMaps *edge_maps_new(const H48 *h48) {
    Row *rows = malloc(H48_ROWS * sizeof *rows);
    EdgeMaps *maps = rows ? malloc(sizeof *maps) : NULL;
    if (maps) {
        list_rows(rows);
        fill_all(maps, rows, h48);
    }
    free(rows);
    return maps;
}

Route route_back(const EdgeMaps *maps, const H48 *h48, const Cube *corners, const uint8_t *moves,
                 int length) {
    CornerClass end = h48_class(h48, corners);
    Route route = {end.class, {&maps->undo_symmetry[end.symmetry]}};
    for (int i = 1; i <= length; i++) route.maps[i] = &maps->undo_move[moves[length - i]];
    return route;
}
