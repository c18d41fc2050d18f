#include "input/wildcards.h"

#include <stdlib.h>
#include <string.h>

#include "os/path.h"

static bool is_pattern(const char *word) {
    return strpbrk(word, "*?") && word[strspn(word, "*?0123456789 ,/_-")];
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* `counts` has the number of words that each operand became. */
static bool list_operands(Arguments *arguments, Expansion *expansion, const size_t *counts,
                          size_t total) {
    if (!expansion->words.failed) expansion->operands = calloc(total, sizeof(char *));
    if (!expansion->operands) return false;
    char *word = expansion->words.bytes;
    char **next = expansion->operands;
    for (size_t i = 0; i < arguments->operand_count; next += counts[i++]) {
        for (size_t k = 0; k < counts[i]; k++, word += strlen(word) + 1) next[k] = word;
        qsort((void *)next, counts[i], sizeof *next, by_name);
    }
    arguments->operands = expansion->operands;
    arguments->operand_count = total;
    return true;
}

bool expand_wildcards(Arguments *arguments, Expansion *expansion) {
    if (!arguments->operand_count) return true;
    size_t *counts = calloc(arguments->operand_count, sizeof *counts);
    if (!counts) return false;
    size_t total = 0;
    for (size_t i = 0; i < arguments->operand_count; total += counts[i++]) {
        const char *word = arguments->operands[i];
        if (is_pattern(word)) counts[i] = path_add_matches(word, &expansion->words);
        if (counts[i]) continue;
        text_add(&expansion->words, word, strlen(word) + 1);
        counts[i] = 1;
    }
    bool listed = list_operands(arguments, expansion, counts, total);
    free(counts);
    return listed;
}

void expansion_free(Expansion *expansion) {
    text_free(&expansion->words);
    free((void *)expansion->operands);
}
