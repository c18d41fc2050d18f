#include "tile/pdb/small_index.h"

#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "table/checksum.h"

HalfRanks half_ranks(Cells half, int tiles, const Binomials *choose) {
    HalfRanks ranks = {0, 0};
    int others = tiles - cells_count(half);
    for (int place = 1; half && others >= 0; half &= half - 1, place++) {
        ranks.low += choose->of[cells_first(half)][place];
        ranks.high += choose->of[SMALL_INDEX_HALF + cells_first(half)][others + place];
    }
    return ranks;
}

static void list_moves(SmallIndex *small, int tiles) {
    for (uint32_t rank = 0; rank < order_count(tiles); rank++) {
        Order order = order_of_rank(rank, tiles);
        for (int from = 0; from < tiles; from++)
            for (int to = 0; to < tiles; to++)
                small->moved[rank][from][to] =
                    (uint16_t)order_rank(order_move(order, from, to), tiles);
    }
}

/* Occupied cells count as the largest region, which makes most layouts alike. Returns how many
 * of the `most` cohorts have the first one's cells. */
static uint32_t draw_layout(const Cohort *cohorts, uint32_t most, SmallIndexLayout layout) {
    uint32_t count = 1;
    uint32_t largest = 0;
    for (; count < most && cohorts[count].cells == cohorts->cells; count++)
        if (cells_count(cohorts[count].region) > cells_count(cohorts[largest].region))
            largest = count;
    memset(layout, (int)largest, sizeof(SmallIndexLayout));
    for (uint32_t i = 0; i < count; i++)
        for (Cells cells = i == largest ? 0 : cohorts[i].region; cells; cells &= cells - 1)
            layout[cells_first(cells)] = (uint8_t)i;
    return count;
}

/* `slots` is a hash table of layouts, each plus 1, with room for one for every set. */
static void list_sets(SmallIndex *small, const Cohort *cohorts, uint32_t cohort_count,
                      uint32_t *slots, size_t slot_count) {
    uint32_t layouts = 0;
    for (uint32_t first = 0, count = 0; first < cohort_count; first += count) {
        uint8_t *layout = small->layouts[layouts];
        count = draw_layout(cohorts + first, cohort_count - first, layout);
        size_t slot = checksum_of(layout, sizeof(SmallIndexLayout), 0) % slot_count;
        while (slots[slot] &&
               memcmp(small->layouts[slots[slot] - 1], layout, sizeof(SmallIndexLayout)) != 0)
            slot = (slot + 1) % slot_count;
        if (!slots[slot]) slots[slot] = ++layouts;
        small->sets[small_index_rank(small, (uint32_t)cohorts[first].cells)] =
            (SmallIndexSet){first, slots[slot] - 1};
    }
}

SmallIndex *small_index_new(const Cohort *cohorts, uint32_t count, int tiles,
                            const Binomials *choose, size_t sets) {
    /* The layouts have room for the worst case, but pages that stay untouched cost nothing. */
    size_t bytes = sizeof(SmallIndex) + sets * (sizeof(SmallIndexSet) + sizeof(SmallIndexLayout));
    SmallIndex *small = pages_alloc(bytes);
    uint32_t *slots = calloc(sets + 1, sizeof *slots);
    if (small && slots) {
        small->bytes = bytes;
        small->layouts = (SmallIndexLayout *)&small->sets[sets];
        for (Cells half = 0; half < 1 << SMALL_INDEX_HALF; half++) {
            HalfRanks ranks = half_ranks(half, tiles, choose);
            small->low[half] = (uint16_t)ranks.low;
            small->high[half] = ranks.high;
        }
        list_moves(small, tiles);
        list_sets(small, cohorts, count, slots, sets + 1);
    } else {
        pages_free(small, bytes);
        small = NULL;
    }
    free(slots);
    return small;
}

void small_index_free(SmallIndex *small) {
    if (small) pages_free(small, small->bytes);
}
