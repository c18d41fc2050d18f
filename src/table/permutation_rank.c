#include "table/permutation_rank.h"

uint32_t order_count(int tiles) {
    uint32_t count = 1;
    for (int factor = 2; factor <= tiles; factor++) count *= (uint32_t)factor;
    return count;
}

Order order_of_rank(uint32_t rank, int tiles) {
    Order order = 0x876543210 & (((Order)1 << 4 * tiles) - 1);
    uint32_t weight = order_count(tiles);
    for (int place = 0; place < tiles; place++) {
        weight /= (uint32_t)(tiles - place);
        order = order_move(order, place + (int)(rank / weight), place);
        rank %= weight;
    }
    return order;
}
