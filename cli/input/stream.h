/* Reads files and standard input in such a way that no answer waits for input yet to be written. */
#ifndef LOYD_CLI_INPUT_STREAM_H
#define LOYD_CLI_INPUT_STREAM_H

#include "session.h"

/* Where the bytes go. */
typedef struct {
    Session *session;
    const char *things; /* "boards" or "cubes" */

    /* Returns false if it wants no more. LOYD_STREAM_PAUSE comes once in each silence of the
     * writer. */
    bool (*take)(void *context, const char *bytes, size_t size, loyd_stream next);

    /* Whether it holds one thing unanswered, which may turn out to be the only one. */
    bool (*holds_first)(void *context);

    /* Answers all that it holds. */
    void (*flush)(void *context);
    void *context;
} Sink;

/* What a result's "source" calls the operand. */
const char *stream_name(const char *operand);

/* Reads a file, or standard input for "-", and reports any failure. */
void stream_read(const Sink *sink, const char *operand);

#endif
