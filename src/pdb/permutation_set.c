#include "pdb/permutation_set.h"

#include <stdlib.h>

static int low_labels(const PermutationSets *lanes) {
    return lanes->tiles < LANE_LABELS ? lanes->tiles : LANE_LABELS;
}

/* Rearranges the low labels of `order` as in `low`, and leaves the others in place. */
static Order with_low_labels(const PermutationSets *lanes, Order order, Order low) {
    for (int place = 0; place < lanes->tiles; place++) {
        int label = order_label(order, place);
        if (label >= LANE_LABELS) continue;
        order ^= ((Order)label ^ (low & 15)) << 4 * place;
        low >>= 4;
    }
    return order;
}

static int low_labels_before(Order order, int place) {
    int count = 0;
    while (place--) count += order_label(order, place) < LANE_LABELS;
    return count;
}

static int compare_orders(const void *a, const void *b) {
    return (*(const Order *)a > *(const Order *)b) - (*(const Order *)a < *(const Order *)b);
}

static uint32_t word_of(const PermutationSets *lanes, Order order) {
    Order key = with_low_labels(lanes, order, 0x3210);
    const Order *found = bsearch(&key, lanes->orders, lanes->words, sizeof key, compare_orders);
    return (uint32_t)(found - lanes->orders);
}

/* Puts each higher label, in turn, in every place among those before it. */
static void list_orders(PermutationSets *lanes) {
    for (uint32_t word = 0; word < lanes->words; word++) {
        Order order = order_of_rank(0, lanes->tiles);
        uint32_t digits = word;
        for (int label = LANE_LABELS; label < lanes->tiles; label++) {
            order = order_move(order, label, (int)(digits % (uint32_t)(label + 1)));
            digits /= (uint32_t)(label + 1);
        }
        lanes->orders[word] = order;
    }
    qsort(lanes->orders, lanes->words, sizeof *lanes->orders, compare_orders);
}

static Route *routes_of(const PermutationSets *lanes, int from, int to) {
    return lanes->routes + (size_t)(from * lanes->tiles + to) * lanes->words;
}

static void plan_routes(PermutationSets *lanes, int from, int to) {
    Route *routes = routes_of(lanes, from, to);
    uint32_t shuffling = lanes->words;
    for (uint32_t word = 0; word < lanes->words; word++) {
        Order order = lanes->orders[word];
        Order moved = order_move(order, from, to);
        int low_from = low_labels_before(order, from);
        int low_to = low_labels_before(moved, to);
        bool keeps = order_label(order, from) >= LANE_LABELS || low_from == low_to;
        routes[keeps ? lanes->kept[from][to]++ : --shuffling] =
            (Route){(uint16_t)word, (uint16_t)word_of(lanes, moved),
                    (uint8_t)(low_from * LANE_LABELS + low_to)};
    }
}

static void plan_shuffle(PermutationSets *lanes, int from, int to) {
    int labels = low_labels(lanes);
    for (uint32_t lane = 0; lane < lanes->lanes; lane++) {
        Order moved = order_move(order_of_rank(lane, labels), from, to);
        Word *shuffled = lanes->shuffled[from * LANE_LABELS + to][lane / 8];
        uint32_t bit = 1U << lane % 8;
        for (uint32_t byte = 0; byte < bit; byte++)
            shuffled[byte | bit] = shuffled[byte] | 1U << order_rank(moved, labels);
    }
}

PermutationSets *permutation_sets_new(int tiles, int reach) {
    PermutationSets *lanes = calloc(1, sizeof *lanes);
    if (!lanes) return NULL;
    lanes->tiles = tiles;
    lanes->words = permutation_sets_words(tiles);
    lanes->lanes = order_count(low_labels(lanes));
    lanes->orders = calloc(lanes->words, sizeof *lanes->orders);
    lanes->routes = calloc((size_t)tiles * (size_t)tiles * lanes->words, sizeof *lanes->routes);
    if (!lanes->orders || !lanes->routes) {
        permutation_sets_free(lanes);
        return NULL;
    }
    list_orders(lanes);
    for (int from = 0; from < tiles; from++) {
        for (int to = 0; to < tiles; to++) {
            if (from == to || abs(from - to) > reach) continue;
            plan_routes(lanes, from, to);
            if (from < LANE_LABELS && to < LANE_LABELS) plan_shuffle(lanes, from, to);
        }
    }
    return lanes;
}

void permutation_sets_free(PermutationSets *lanes) {
    if (!lanes) return;
    free(lanes->orders);
    free(lanes->routes);
    free(lanes);
}

Order permutation_sets_order(const PermutationSets *lanes, uint32_t word, uint32_t lane) {
    return with_low_labels(lanes, lanes->orders[word], order_of_rank(lane, low_labels(lanes)));
}

uint32_t permutation_sets_goal_word(const PermutationSets *lanes) {
    return word_of(lanes, order_of_rank(0, lanes->tiles));
}

void permutation_sets_move(const PermutationSets *lanes, int from, int to, const Word *set,
                           Word *into) {
    const Route *route = routes_of(lanes, from, to);
    const Route *shuffling = route + lanes->kept[from][to];
    const Route *end = route + lanes->words;
    for (; route < shuffling; route++) into[route->to] |= set[route->from];
    for (; route < end; route++) {
        const Word(*shuffled)[256] = lanes->shuffled[route->shuffle];
        Word word = set[route->from];
        into[route->to] |=
            shuffled[0][word & 255] | shuffled[1][word >> 8 & 255] | shuffled[2][word >> 16];
    }
}
