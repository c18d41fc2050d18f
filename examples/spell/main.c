/* Corrects spelling:  echo recieve | spell /usr/share/dict/words 3
 * docs/spell.md describes it. The search is in nearest.c. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "nearest.h"

typedef struct {
    loyd_solver *solver;
    Trie trie;
    History history;
    size_t count;
} Speller;

/* 0 unless the text is a whole number above that. */
static size_t read_count(const char *text) {
    return text[strspn(text, "0123456789")] ? 0 : (size_t)strtoul(text, NULL, 10);
}

static loyd_status correct(const Speller *speller, const Source *input, const char *text) {
    Word typed;
    if (!word_read(input, text, &typed)) return LOYD_BAD_INPUT;
    loyd_result *result =
        nearest_words(speller->solver, &speller->trie, &speller->history, &typed, speller->count);
    loyd_status status = loyd_result_status(result);
    if (status != LOYD_OK)
        fprintf(stderr, "spell: %s:%ld: %s\n", input->name, input->line,
                status == LOYD_LIMIT ? "the search needs too much memory"
                                     : loyd_text(result, "error"));
    for (size_t i = 0; status == LOYD_OK && i < loyd_count(result, "goals"); i++)
        printf("%s%s", i ? "\t" : "", nearest_text(&speller->trie, loyd_item(result, "goals", i)));
    loyd_result_free(result);
    return status;
}

/* A bad word gets an empty line, so that the rest stay in step. */
static loyd_status correct_all(const Speller *speller) {
    loyd_status highest = LOYD_OK;
    Source input = {.file = stdin, .name = "stdin"};
    for (const char *text; (text = source_next(&input, " \t\r\n"));) {
        loyd_status status = correct(speller, &input, text);
        if (status > highest) highest = status;
        if (putchar('\n') == EOF || fflush(stdout) == EOF) {
            fprintf(stderr, "spell: cannot write: %s\n", strerror(errno));
            return LOYD_FAILED;
        }
    }
    return highest;
}

int main(int argc, char **argv) {
    Speller speller = {.count = argc == 3 || argc == 4 ? read_count(argv[2]) : 0};
    if (!speller.count) {
        fputs("usage: spell DICTIONARY K [HISTORY]\n"
              "Prints the K nearest words for each word of its input; K is 1 or more.\n",
              stderr);
        return LOYD_BAD_INPUT;
    }
    speller.trie = trie_load(argv[1]);
    if (argc == 4) speller.history = history_load(argv[3], &speller.trie);
    speller.solver = loyd_solver_new();
    bool ready = speller.solver && loyd_set(speller.solver, "optimal", "true") == LOYD_OK;
    if (!ready) fputs("spell: out of memory\n", stderr);
    loyd_status status = ready ? correct_all(&speller) : LOYD_FAILED;
    loyd_solver_free(speller.solver);
    history_free(&speller.history);
    trie_free(&speller.trie);
    return (int)status;
}
