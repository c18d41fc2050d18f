/* How moves and symmetries renumber the cosets of one class as those of another. */
#ifndef LOYD_CUBE_IDA_EDGE_MAPS_H
#define LOYD_CUBE_IDA_EDGE_MAPS_H

#include "cube/ida/h48.h"

/* Rows and flips change each by themselves. */
typedef struct {
    uint16_t rows[H48_ROWS], flips[FLIP_CODES];
} EdgeMap;

typedef struct {
    EdgeMap undo_move[FACE_MOVES], undo_symmetry[CUBE_SYMMETRIES];
} EdgeMaps;

/* To be freed; NULL if out of memory. */
EdgeMaps *edge_maps_new(const H48 *h48);

enum { LONGEST_ROUTE = 3 };

/* Some moves from a class's own corners: the class that they lead to, and the maps that take its
 * cosets back, in order. */
typedef struct {
    uint32_t class;
    const EdgeMap *maps[LONGEST_ROUTE + 1];
} Route;

/* `corners` is where the `length` moves lead. */
Route route_back(const EdgeMaps *maps, const H48 *h48, const Cube *corners, const uint8_t *moves,
                 int length);

static inline uint32_t route_follow(const Route *route, int length, uint32_t edges) {
    uint32_t row = edges >> FLIP_BITS, flips = edges % FLIP_CODES;
    for (int i = 0; i <= length; i++) {
        row = route->maps[i]->rows[row];
        flips = route->maps[i]->flips[flips];
    }
    return row << FLIP_BITS | flips;
}

#endif
