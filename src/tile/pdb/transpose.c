#include "tile/pdb/transpose.h"

#include <string.h>

#include "os/memory.h"
#include "os/parallel_for.h"
#include "table/little_endian.h"

enum { STRIP = 16 }; /* words in a cache line */

typedef struct {
    const Index *index;
    const PermutationSets *layout;
    const Word *sets;
    uint8_t *data;
} Copy;

/* Transposes STRIP square bit matrices side by side, by swapping ever smaller blocks. */
static void transpose(Word block[ROW_UNIT][STRIP]) {
    Word low = 0xffff;
    for (int size = ROW_UNIT / 2; size; size /= 2, low ^= low << size) {
        for (int row = 0; row < ROW_UNIT; row = (row + size + 1) & ~size) {
            for (int i = 0; i < STRIP; i++) {
                Word differ = (block[row][i] >> size ^ block[row + size][i]) & low;
                block[row][i] ^= differ << size;
                block[row + size][i] ^= differ;
            }
        }
    }
}

static void copy_strip(const Copy *copy, uint32_t first_word, uint32_t width) {
    const Index *index = copy->index;
    const PermutationSets *layout = copy->layout;
    uint8_t *rows[ROW_UNIT][STRIP];
    for (uint32_t bit = 0; bit < layout->word_bits; bit++)
        for (uint32_t i = 0; i < width; i++)
            rows[bit][i] =
                copy->data +
                index_entry(index, 0, permutation_sets_order(layout, first_word + i, bit)) / 8;

    for (size_t first = 0; first < index->cohort_count; first += ROW_UNIT) {
        Word block[ROW_UNIT][STRIP] = {0};
        for (size_t i = 0; i < ROW_UNIT && first + i < index->cohort_count; i++)
            memcpy(block[i], copy->sets + (first + i) * layout->words + first_word,
                   width * sizeof(Word));
        transpose(block);
        for (uint32_t bit = 0; bit < layout->word_bits; bit++)
            for (uint32_t i = 0; i < width; i++)
                store_le32(rows[bit][i] + first / 8, block[bit][i]);
    }
}

static void copy_words(void *context, size_t first, size_t end, int worker) {
    (void)worker;
    copy_strip(context, (uint32_t)first, (uint32_t)(end - first));
}

bool transpose_into_table(const Index *index, const PermutationSets *layout, const Word *sets,
                          int threads, Table *table, Monitor *monitor, Error *error) {
    Copy copy = {index, layout, sets, pages_alloc(table->bytes)};
    if (!copy.data) return fail_memory(error);
    if (!parallel_for((Loop){layout->words, STRIP, threads, .monitor = monitor}, copy_words,
                      &copy)) {
        pages_free(copy.data, table->bytes);
        return fail_stopped(error);
    }
    table->data = copy.data;
    return true;
}
