#include "puzzle/pdb/dilation.h"

#include <string.h>

#include "os/machine.h"

#define KERNEL static inline __attribute__((always_inline))

enum { LANES = 4, BLOCK_ROWS = 64 * LANES };

/* Setting one bit takes about as long as transposing this many. */
enum { BITS_A_BIT = 256 };

/* 64 columns of four rows or, once transposed, one column of 256. */
typedef uint64_t Lanes __attribute__((vector_size(8 * LANES)));

size_t dilation_scratch_bytes(const Database *database) {
    return 64 * database->row_words * (2 * sizeof(Lanes) + database->moves * sizeof(uint16_t));
}

/* ---- Transposition, by exchanging ever smaller squares ---- */

/* Three rounds on eight vectors, which stay in registers. They lie `bits` apart. */
KERNEL void exchange(Lanes *square, int bits, const uint64_t masks[3]) {
    Lanes rows[8];
    for (int i = 0; i < 8; i++) rows[i] = square[i * bits];
    for (int round = 0; round < 3; round++) {
        int apart = 4 >> round;
        for (int i = 0; i < 8; i++) {
            if (i & apart) continue;
            Lanes differing = (rows[i] >> (apart * bits) ^ rows[i + apart]) & masks[round];
            rows[i] ^= differing << (apart * bits);
            rows[i + apart] ^= differing;
        }
    }
    for (int i = 0; i < 8; i++) square[i * bits] = rows[i];
}

/* Each lane of the 64 vectors is a square of its own. */
KERNEL void transpose(Lanes *square) {
    static const uint64_t wide[] = {0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff};
    static const uint64_t narrow[] = {0x0f0f0f0f0f0f0f0f, 0x3333333333333333, 0x5555555555555555};
    for (int i = 0; i < 8; i++) exchange(square + i, 8, wide);
    for (int i = 0; i < 8; i++) exchange(square + 8 * i, 1, narrow);
}

/* ---- One slab ---- */

typedef struct {
    const Database *database;
    const SlabRef *sources; /* for each move, the slab that it leads to */
    const uint64_t *from;
    uint64_t *to; /* the slab's own words */
    size_t rows, columns;
    Lanes *read, *sums;     /* a column each */
    uint16_t *column_moves; /* [move * columns + column] */
} Slab;

KERNEL const uint64_t *source_words(const Slab *slab, size_t move) {
    return slab->from + (slab->sources[move] >> 8) * slab->database->slab_words;
}

KERNEL size_t side_step(const Database *database, int side, size_t value, size_t move,
                        size_t symmetry) {
    return database->conjugates[side][symmetry * database->shape.values[side] +
                                      database->side_moves[side][value * database->moves + move]];
}

/* Rows past the last stand for that, and are never written. */
KERNEL void add_block(const Slab *slab, size_t first_row, size_t move) {
    const Database *database = slab->database;
    const uint64_t *rows[BLOCK_ROWS];
    for (size_t i = 0; i < BLOCK_ROWS; i++) {
        size_t row = first_row + i < slab->rows ? first_row + i : slab->rows - 1;
        rows[i] =
            source_words(slab, move) +
            side_step(database, ROW, row, move, slab->sources[move] & 255) * database->row_words;
    }
    for (size_t word = 0; word < database->row_words; word++) {
        Lanes *square = slab->read + 64 * word;
        for (size_t i = 0; i < 64; i++)
            square[i] = (Lanes){rows[i][word], rows[64 + i][word], rows[128 + i][word],
                                rows[192 + i][word]};
        transpose(square);
    }
    const uint16_t *columns = slab->column_moves + move * slab->columns;
    Lanes *restrict sums = slab->sums;
    const Lanes *restrict read = slab->read;
    for (size_t column = 0, end = slab->columns; column < end; column++)
        sums[column] |= read[columns[column]];
}

KERNEL void write_block(const Slab *slab, size_t first_row) {
    size_t words = slab->database->row_words;
    size_t rows = slab->rows - first_row < BLOCK_ROWS ? slab->rows - first_row : BLOCK_ROWS;
    for (size_t word = 0; word < words; word++) {
        Lanes *square = slab->sums + 64 * word;
        transpose(square);
        for (size_t i = 0; i < rows; i++)
            slab->to[(first_row + i) * words + word] |= square[i % 64][i / 64];
    }
}

KERNEL void add_dense(const Slab *slab, const uint8_t *moves, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t column = 0; column < slab->columns; column++)
            slab->column_moves[moves[i] * slab->columns + column] = (uint16_t)side_step(
                slab->database, COLUMN, column, moves[i], slab->sources[moves[i]] & 255);
    for (size_t row = 0; row < slab->rows; row += BLOCK_ROWS) {
        memset(slab->sums, 0, 64 * slab->database->row_words * sizeof(Lanes));
        for (size_t i = 0; i < count; i++) add_block(slab, row, moves[i]);
        write_block(slab, row);
    }
}

/* Takes each of the source's bits back: through the inverse symmetry, then the inverse move. */
KERNEL void add_sparse(const Slab *slab, size_t move, size_t inverse) {
    const Database *database = slab->database;
    const uint8_t *products =
        database->products + (slab->sources[move] & 255) * database->shape.symmetries;
    size_t back = 0;
    while (products[back]) back++;
    const uint16_t *rows = database->conjugates[ROW] + back * slab->rows;
    const uint16_t *columns = database->conjugates[COLUMN] + back * slab->columns;
    const uint16_t *column_moves = database->side_moves[COLUMN] + inverse;
    size_t moves = database->moves, words = database->row_words;
    const uint64_t *from = source_words(slab, move);
    for (size_t row = 0; row < slab->rows; row++, from += words) {
        uint64_t any = 0;
        for (size_t word = 0; word < words; word++) any |= from[word];
        if (!any) continue;
        uint64_t *to = slab->to + database->side_moves[ROW][rows[row] * moves + inverse] * words;
        for (size_t word = 0; word < words; word++)
            for (uint64_t bits = from[word]; bits; bits &= bits - 1) {
                size_t column =
                    column_moves[columns[64 * word + (size_t)__builtin_ctzll(bits)] * moves];
                to[column / 64] |= (uint64_t)1 << column % 64;
            }
    }
}

KERNEL uint32_t dilate(const Dilation *dilation, size_t number, void *scratch) {
    const Database *database = dilation->database;
    size_t words = database->slab_words, width = 64 * database->row_words;
    Slab slab = {database,
                 database->slab_moves + number * database->moves,
                 dilation->from,
                 dilation->to + number * words,
                 database->shape.values[ROW],
                 database->shape.values[COLUMN],
                 scratch,
                 (Lanes *)scratch + width,
                 (uint16_t *)((Lanes *)scratch + 2 * width)};
    size_t few = (slab.rows + BLOCK_ROWS - 1) / BLOCK_ROWS * BLOCK_ROWS * width / BITS_A_BIT;
    bool any = dilation->counts[number];
    if (any) memcpy(slab.to, slab.from + number * words, words * sizeof *slab.to);

    uint8_t dense[MAX_PUZZLE_MOVES];
    size_t dense_count = 0;
    for (size_t move = 0; move < database->moves; move++) {
        uint32_t count = dilation->counts[slab.sources[move] >> 8];
        any |= count != 0;
        if (count > few)
            dense[dense_count++] = (uint8_t)move;
        else if (count)
            add_sparse(&slab, move, dilation->puzzle->inverse[move]);
    }
    if (dense_count) add_dense(&slab, dense, dense_count);

    uint32_t count = 0;
    for (size_t word = 0; any && word < words; word++)
        count += (uint32_t)__builtin_popcountll(slab.to[word]);
    return count;
}

WITH_AVX2 static uint32_t dilate_avx2(const Dilation *dilation, size_t slab, void *scratch) {
    return dilate(dilation, slab, scratch);
}

uint32_t dilate_slab(const Dilation *dilation, size_t slab, void *scratch) {
    return dilation->vector ? dilate_avx2(dilation, slab, scratch)
                            : dilate(dilation, slab, scratch);
}
