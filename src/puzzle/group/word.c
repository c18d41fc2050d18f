#include "puzzle/group/word.h"

int move_product(const Puzzle *puzzle, int first, int second) {
    Power a = puzzle->powers[first], b = puzzle->powers[second];
    if (a.generator != b.generator) return PRODUCT_NO_MOVE;
    if (second == puzzle->inverse[first]) return PRODUCT_IDENTITY;
    int64_t power = ((int64_t)a.power + b.power) % a.order, move = first + power - a.power;
    bool exists = move >= 0 && move < puzzle->moves &&
                  puzzle->powers[move].generator == a.generator &&
                  puzzle->powers[move].power == power;
    return exists ? (int)move : PRODUCT_NO_MOVE;
}

static bool ends_with(const Word *word, int move, int copies) {
    if (word->length < copies) return false;
    for (int i = word->length - copies; i < word->length; i++)
        if (word->moves[i] != move) return false;
    return true;
}

void word_add(Word *word, const Puzzle *puzzle, int move) {
    if (word->length == MAX_WORD) return;
    int last = word->length - 1, order = puzzle->powers[move].order;
    int product = last < 0 ? PRODUCT_NO_MOVE : move_product(puzzle, word->moves[last], move);
    if (product == PRODUCT_IDENTITY) {
        word->length--;
    } else if (product != PRODUCT_NO_MOVE) {
        word->moves[last] = (uint8_t)product;
    } else if (ends_with(word, move, order / 2)) {
        /* Quarter turns past half a circle, which are fewer the other way round. */
        word->length -= order / 2;
        for (int i = order / 2 + 1; i < order; i++)
            word->moves[word->length++] = puzzle->inverse[move];
    } else {
        word->moves[word->length++] = (uint8_t)move;
    }
}
