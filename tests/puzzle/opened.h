/* A definition with its move set and puzzle. A failure here fails the test. */
#ifndef LOYD_TESTS_PUZZLE_OPENED_H
#define LOYD_TESTS_PUZZLE_OPENED_H

#include <stdlib.h>

#include "puzzle/built_in/built_in.h"
#include "puzzle/model/puzzle.h"
#include "puzzle/notation/definition_reader.h"
#include "support/scratch.h"

typedef struct {
    Definition *definition;
    MoveSet *move_set;
    Puzzle *puzzle;
} Opened;

/* `source` is a built-in name, or the text of a definition. */
static inline Opened open_puzzle(const char *source, const char *generators, bool quarter_turns) {
    Error error = {0};
    size_t line = 0;
    Opened opened = {.definition = built_in_is_named(source)
                                       ? built_in_definition(source, &error)
                                       : definition_read(text_of(source), &line, &error)};
    if (opened.definition)
        opened.move_set = move_set_new(opened.definition, generators, quarter_turns, &error);
    assert_string_equal(error.message, "");
    if (!opened.definition || !opened.move_set) abort();
    opened.puzzle = puzzle_new(opened.definition, opened.move_set, opened.definition->solved);
    assert_non_null(opened.puzzle);
    return opened;
}

static inline void close_puzzle(Opened opened) {
    puzzle_free(opened.puzzle);
    move_set_free(opened.move_set);
    definition_free(opened.definition);
}

#endif
