/* Seeded boards, solvable or not. */
#ifndef LOYD_TESTS_NOTATION_SHUFFLE_H
#define LOYD_TESTS_NOTATION_SHUFFLE_H

#include "tile/board/board.h"

static inline int next_below(int limit, uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1;
    return (int)((*seed >> 33) % (uint64_t)limit);
}

static inline Board *shuffled(Shape shape, uint64_t *seed) {
    Tile tiles[MAX_CELLS] = {0};
    for (int i = 1; i < shape_cells(shape); i++) {
        int other = next_below(i + 1, seed);
        tiles[i] = tiles[other];
        tiles[other] = (Tile)i;
    }
    return board_new(shape, tiles);
}

#endif
