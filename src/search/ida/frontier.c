#include "search/ida/frontier.h"

#include <string.h>

void fringe_init(Fringe *fringe, void *memory, size_t bytes, size_t node_size) {
    size_t capacity = bytes / (node_size + sizeof *fringe->order);
    *fringe = (Fringe){.node_size = node_size, .capacity = capacity, .nodes = memory};
    fringe->order = fringe_node(fringe, capacity);
}

/* Sets deeper[d] to the number of nodes deeper than d. */
static void count_deeper(const Fringe *fringe, int deepest, uint32_t *deeper) {
    memset(deeper, 0, (size_t)(deepest + 1) * sizeof *deeper);
    for (size_t i = 0; i < fringe->count; i++) deeper[trail_depth(fringe_node(fringe, i))]++;
    uint32_t total = 0;
    for (int depth = deepest; depth >= 0; depth--) {
        uint32_t here = deeper[depth];
        deeper[depth] = total;
        total += here;
    }
}

void fringe_sort(Fringe *fringe, int deepest) {
    uint32_t place[MAX_TRAIL_DEPTH + 1];
    count_deeper(fringe, deepest, place);
    for (uint32_t i = 0; i < fringe->count; i++)
        fringe->order[place[trail_depth(fringe_node(fringe, i))]++] = i;
}

void fringe_thin(Fringe *fringe, int deepest) {
    uint32_t deeper[MAX_TRAIL_DEPTH + 1];
    count_deeper(fringe, deepest, deeper);
    int dropped = fringe->floor;
    while (dropped < deepest && deeper[dropped] > fringe->count / 2) dropped++;
    fringe->floor = dropped + 1;

    size_t kept = 0;
    for (size_t i = 0; i < fringe->count; i++)
        if (trail_depth(fringe_node(fringe, i)) >= fringe->floor)
            memmove(fringe_node(fringe, kept++), fringe_node(fringe, i), fringe->node_size);
    fringe->count = kept;
}
