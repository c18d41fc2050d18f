/* Shared by the tests of the notation. A failure here fails the test. */
#ifndef LOYD_TESTS_PUZZLE_READING_H
#define LOYD_TESTS_PUZZLE_READING_H

#include <stdio.h>
#include <stdlib.h>

#include "puzzle/notation/definition_reader.h"
#include "puzzle/notation/position_reader.h"
#include "support/scratch.h"
#include "support/toy_puzzle.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Four slots in a ring, with nothing that moves them yet. */
#define RING "Set A 4 1\nSolved\nEnd\n"
#define TURN "\nA\n2 3 4 1\nEnd\n"
#define SWAP "\nA\n2 1 3 4\nEnd\n"

static inline Definition *definition_of(const char *text) {
    size_t line;
    Error error;
    Definition *definition = definition_read(text_of(text), &line, &error);
    if (!definition) fail_msg("line %zu: %s", line, error.message);
    return definition;
}

static inline PuzzleEntry entry_of(const Definition *definition, const char *text) {
    PuzzleEntry entry;
    Error error;
    if (!position_read(definition, text_of(text), &entry, &error))
        fail_msg("%s: %s", text, error.message);
    return entry;
}

static inline bool same_stickers(const Definition *definition, const uint16_t *a,
                                 const uint16_t *b) {
    return memcmp(a, b, (size_t)definition->stickers * sizeof *a) == 0;
}

static inline void assert_same_position(const Definition *definition, const char *a,
                                        const char *b) {
    PuzzleEntry first = entry_of(definition, a), second = entry_of(definition, b);
    if (!same_stickers(definition, first.position, second.position)) fail_msg("%s is not %s", a, b);
    puzzle_entry_free(&first);
    puzzle_entry_free(&second);
}

static inline void assert_says(const char *text, const Error *error, const char *words) {
    if (error->fault != FAULT_INPUT || !strstr(error->message, words))
        fail_msg("%.200s: \"%s\" lacks \"%s\"", text, error->message, words);
}

#endif
