/* What the fuzzers of puzzles require of any text. */
#ifndef LOYD_TESTS_FUZZ_PUZZLE_CHECKS_H
#define LOYD_TESTS_FUZZ_PUZZLE_CHECKS_H

#include <stdlib.h>

#include "puzzle/notation/definition_reader.h"
#include "puzzle/notation/pattern_text.h"
#include "puzzle/notation/position_reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static inline void require(bool holds) {
    if (!holds) abort();
}

static inline void check_error(const Error *error) {
    require(error->fault == FAULT_INPUT && error->message[0]);
    for (const char *c = error->message; *c; c++) require(*c >= ' ' && *c <= '~');
}

static inline void check_reads_as(const Definition *definition, const char *text,
                                  const Colour *position) {
    PuzzleEntry entry;
    Error error;
    require(position_read(definition, text_of(text), &entry, &error));
    require(memcmp(entry.position, position, (size_t)definition->stickers * sizeof *position) == 0);
    puzzle_entry_free(&entry);
}

static inline void check_position(const Definition *definition, const Colour *position) {
    char *text = position_print(definition, position);
    check_reads_as(definition, text, position);
    free(text);
}

#endif
