/* The order in which a group's tiles are met, reading the board row by row.
 *
 * A tile's label is its place in that order in the goal. A sideways move keeps the order; a move
 * up or down carries one label past the tiles in between. */
#ifndef LOYD_TABLE_PERMUTATION_RANK_H
#define LOYD_TABLE_PERMUTATION_RANK_H

#include <stdint.h>

enum { MAX_GROUP = 9 };

/* Four bits a label, the first lowest. */
typedef uint64_t Order;

static inline int order_label(Order order, int place) {
    return (int)(order >> 4 * place & 15);
}

/* Takes the label at place `from` out, and puts it back so that its place is `to`. */
static inline Order order_move(Order order, int from, int to) {
    Order label = order >> 4 * from & 15;
    Order before = ((Order)1 << 4 * from) - 1;
    order = (order & before) | (order >> 4 & ~before);
    before = ((Order)1 << 4 * to) - 1;
    return (order & before) | label << 4 * to | (order & ~before) << 4;
}

/* The order's number in dictionary order, from 0 to tiles! - 1. */
static inline uint32_t order_rank(Order order, int tiles) {
    uint64_t smaller_unused = 0x876543210; /* four bits for each label */
    uint32_t rank = 0;
    for (int left = tiles; left > 1; left--, order >>= 4) {
        unsigned shift = 4 * (order & 15);
        rank = rank * (uint32_t)left + (smaller_unused >> shift & 15);
        smaller_unused -= (uint64_t)0x111111110 << shift;
    }
    return rank;
}

Order order_of_rank(uint32_t rank, int tiles);

/* tiles! */
uint32_t order_count(int tiles);

#endif
