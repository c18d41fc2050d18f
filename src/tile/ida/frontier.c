#include "tile/ida/frontier.h"

#include <string.h>

void frontier_init(Frontier *frontier, void *memory, size_t bytes, size_t node_size) {
    size_t capacity = bytes / (node_size + sizeof *frontier->order);
    *frontier = (Frontier){.node_size = node_size, .capacity = capacity, .nodes = memory};
    frontier->order = frontier_node(frontier, capacity);
}

/* Sets deeper[d] to the number of nodes deeper than d. */
static void count_deeper(const Frontier *frontier, int deepest, uint32_t *deeper) {
    memset(deeper, 0, (size_t)(deepest + 1) * sizeof *deeper);
    for (size_t i = 0; i < frontier->count; i++)
        deeper[packed_path_depth(frontier_node(frontier, i))]++;
    uint32_t total = 0;
    for (int depth = deepest; depth >= 0; depth--) {
        uint32_t here = deeper[depth];
        deeper[depth] = total;
        total += here;
    }
}

void frontier_sort(Frontier *frontier, int deepest) {
    uint32_t place[MAX_PACKED_PATH_DEPTH + 1];
    count_deeper(frontier, deepest, place);
    for (uint32_t i = 0; i < frontier->count; i++)
        frontier->order[place[packed_path_depth(frontier_node(frontier, i))]++] = i;
}

void frontier_thin(Frontier *frontier, int deepest) {
    uint32_t deeper[MAX_PACKED_PATH_DEPTH + 1];
    count_deeper(frontier, deepest, deeper);
    int dropped = frontier->least_depth;
    while (dropped < deepest && deeper[dropped] > frontier->count / 2) dropped++;
    frontier->least_depth = dropped + 1;

    size_t kept = 0;
    for (size_t i = 0; i < frontier->count; i++)
        if (packed_path_depth(frontier_node(frontier, i)) >= frontier->least_depth)
            memmove(frontier_node(frontier, kept++), frontier_node(frontier, i),
                    frontier->node_size);
    frontier->count = kept;
}
