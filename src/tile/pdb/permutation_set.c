#include "tile/pdb/permutation_set.h"

#include <stdlib.h>

static int low_labels(const PermutationSets *layout) {
    return layout->tiles < LOW_LABELS ? layout->tiles : LOW_LABELS;
}

/* Rearranges the low labels of `order` as in `low`, and leaves the others in place. */
static Order with_low_labels(const PermutationSets *layout, Order order, Order low) {
    for (int place = 0; place < layout->tiles; place++) {
        int label = order_label(order, place);
        if (label >= LOW_LABELS) continue;
        order ^= ((Order)label ^ (low & 15)) << 4 * place;
        low >>= 4;
    }
    return order;
}

static int low_labels_before(Order order, int place) {
    int count = 0;
    while (place--) count += order_label(order, place) < LOW_LABELS;
    return count;
}

static int compare_orders(const void *a, const void *b) {
    return (*(const Order *)a > *(const Order *)b) - (*(const Order *)a < *(const Order *)b);
}

static uint32_t word_of(const PermutationSets *layout, Order order) {
    Order key = with_low_labels(layout, order, 0x3210);
    const Order *found = bsearch(&key, layout->orders, layout->words, sizeof key, compare_orders);
    return (uint32_t)(found - layout->orders);
}

/* Puts each higher label, in turn, in every place among those before it. */
static void list_orders(PermutationSets *layout) {
    for (uint32_t word = 0; word < layout->words; word++) {
        Order order = order_of_rank(0, layout->tiles);
        uint32_t digits = word;
        for (int label = LOW_LABELS; label < layout->tiles; label++) {
            order = order_move(order, label, (int)(digits % (uint32_t)(label + 1)));
            digits /= (uint32_t)(label + 1);
        }
        layout->orders[word] = order;
    }
    qsort(layout->orders, layout->words, sizeof *layout->orders, compare_orders);
}

static WordMove *moves_of(const PermutationSets *layout, int from, int to) {
    return layout->moves + (size_t)(from * layout->tiles + to) * layout->words;
}

static void plan_moves(PermutationSets *layout, int from, int to) {
    WordMove *moves = moves_of(layout, from, to);
    uint32_t shuffling = layout->words;
    for (uint32_t word = 0; word < layout->words; word++) {
        Order order = layout->orders[word];
        Order moved = order_move(order, from, to);
        int low_from = low_labels_before(order, from);
        int low_to = low_labels_before(moved, to);
        bool keeps = order_label(order, from) >= LOW_LABELS || low_from == low_to;
        moves[keeps ? layout->kept[from][to]++ : --shuffling] =
            (WordMove){(uint16_t)word, (uint16_t)word_of(layout, moved),
                       (uint8_t)(low_from * LOW_LABELS + low_to)};
    }
}

static void plan_shuffle(PermutationSets *layout, int from, int to) {
    int labels = low_labels(layout);
    for (uint32_t bit = 0; bit < layout->word_bits; bit++) {
        Order moved = order_move(order_of_rank(bit, labels), from, to);
        Word *shuffled = layout->shuffled[from * LOW_LABELS + to][bit / 8];
        uint32_t mask = 1U << bit % 8;
        for (uint32_t byte = 0; byte < mask; byte++)
            shuffled[byte | mask] = shuffled[byte] | 1U << order_rank(moved, labels);
    }
}

PermutationSets *permutation_sets_new(int tiles, int reach) {
    uint32_t words = permutation_sets_words(tiles);
    size_t word_bytes = sizeof(Order) + (size_t)(tiles * tiles) * sizeof(WordMove);
    PermutationSets *layout = calloc(1, sizeof *layout + words * word_bytes);
    if (!layout) return NULL;
    layout->tiles = tiles;
    layout->words = words;
    layout->word_bits = order_count(low_labels(layout));
    layout->moves = (WordMove *)(layout->orders + words);
    list_orders(layout);
    for (int from = 0; from < tiles; from++) {
        for (int to = 0; to < tiles; to++) {
            if (from == to || abs(from - to) > reach) continue;
            plan_moves(layout, from, to);
            if (from < LOW_LABELS && to < LOW_LABELS) plan_shuffle(layout, from, to);
        }
    }
    return layout;
}

Order permutation_sets_order(const PermutationSets *layout, uint32_t word, uint32_t bit) {
    return with_low_labels(layout, layout->orders[word], order_of_rank(bit, low_labels(layout)));
}

uint32_t permutation_sets_goal_word(const PermutationSets *layout) {
    return word_of(layout, order_of_rank(0, layout->tiles));
}

void permutation_sets_move(const PermutationSets *layout, int from, int to, const Word *set,
                           Word *into) {
    const WordMove *move = moves_of(layout, from, to);
    const WordMove *shuffling = move + layout->kept[from][to];
    const WordMove *end = move + layout->words;
    for (; move < shuffling; move++) into[move->to] |= set[move->from];
    for (; move < end; move++) {
        const Word(*shuffled)[256] = layout->shuffled[move->shuffle];
        Word word = set[move->from];
        into[move->to] |=
            shuffled[0][word & 255] | shuffled[1][word >> 8 & 255] | shuffled[2][word >> 16];
    }
}
