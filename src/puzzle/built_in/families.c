#include "puzzle/built_in/families.h"

#include "puzzle/built_in/tws_writer.h"

/* Each slot gets the piece from that one. */
typedef struct {
    int count;
    int from[MAX_FAMILY_PIECES];
} Permutation;

static Permutation identity(int count) {
    Permutation result = {.count = count};
    for (int i = 0; i < count; i++) result.from[i] = i;
    return result;
}

static Permutation reversal(int count, int length) {
    Permutation result = identity(count);
    for (int i = 0; i < length; i++) result.from[i] = length - 1 - i;
    return result;
}

/* Moves pieces `forward` round the `length` slots that lie `stride` apart from the `first`. */
static Permutation shift(int count, int first, int stride, int length, int forward) {
    Permutation result = identity(count);
    for (int i = 0; i < length; i++)
        result.from[first + (i + length + forward) % length * stride] = first + i * stride;
    return result;
}

static void write_block(Buffer *out, Permutation permutation) {
    write_text(out, "\nPIECES\n");
    write_numbers(out, permutation.from, permutation.count);
    write_text(out, "End\n");
}

static void write_start(Buffer *out, int count) {
    write_set(out, "PIECES", count, 1);
    write_text(out, "StartState");
    write_block(out, identity(count));
}

/* The number, unless it is 0, comes first. After the letter it could be taken for a power. */
static void write_move(Buffer *out, int number, const char *letter, Permutation permutation) {
    write_text(out, "MoveTransformation ");
    if (number) write_number(out, number, "");
    write_text(out, letter);
    write_block(out, permutation);
}

int pancake_write(Buffer *out, int pancakes) {
    write_start(out, pancakes);
    for (int k = 2; k <= pancakes; k++) write_move(out, k, "F", reversal(pancakes, k));
    return pancakes - 1;
}

int topspin_write(Buffer *out, int tokens, int reversed) {
    write_start(out, tokens);
    write_move(out, 0, "F", reversal(tokens, reversed));
    write_move(out, 0, "R", shift(tokens, 0, 1, tokens, -1));
    return 2;
}

static void write_shifts(Buffer *out, int width, int height, int forward) {
    int count = width * height;
    for (int row = 0; row < height; row++)
        write_move(out, row + 1, forward > 0 ? "R" : "L",
                   shift(count, row * width, 1, width, forward));
    for (int column = 0; column < width; column++)
        write_move(out, column + 1, forward > 0 ? "D" : "U",
                   shift(count, column, width, height, forward));
}

int loopover_write(Buffer *out, int width, int height) {
    write_start(out, width * height);
    write_shifts(out, width, height, 1);
    write_shifts(out, width, height, -1);
    return width + height;
}
