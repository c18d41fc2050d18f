/* Reads the operands, files and standard input for any puzzle, in such a way that no answer waits
 * for input yet to be written. */
#ifndef LOYD_CLI_INPUT_STREAM_H
#define LOYD_CLI_INPUT_STREAM_H

#include "session.h"

/* What differs between the puzzles. Those that take input return false if out of memory. */
typedef struct {
    const char *things; /* such as "boards" */

    /* If the operands together are typed input, joins them in `typed` and returns true. */
    bool (*join_typed)(const Session *session, char *const *operands, size_t count, Text *typed);

    /* Whether an operand is typed input, rather than the name of a file. */
    bool (*is_typed)(const Session *session, const char *operand);
    bool (*take_typed)(void *context, const char *text);

    /* Starts a stream; `name` is for each result's "source". */
    void (*open)(void *context, const char *name);

    /* LOYD_STREAM_PAUSE comes once in each silence of the writer. */
    bool (*take)(void *context, const char *bytes, size_t size, loyd_stream next);
    void (*close)(void *context);

    /* Whether it wants no more; may be NULL. */
    bool (*is_full)(void *context);

    /* Whether it holds one thing unanswered, which may turn out to be the only one. */
    bool (*holds_first)(void *context);

    /* Answers all that it holds. */
    void (*flush)(void *context);
} InputKind;

/* Reads all that the operands give or name, or else standard input, and reports any failure. */
void read_input(Session *session, const InputKind *kind, void *context);

typedef struct {
    char text[32];
} Source;

/* Of the typed input with that number, from 1. */
Source argument_source(size_t number);

#endif
