/* What a reader makes of some bytes, as text that a test can compare: a line for each entry, such
 * as "3: 1 2/3 0", "3: 1 2/3 0 to 0 1/2 3" with a goal, or "3: [repeated] tile 1 appears twice and
 * 2 is missing". */
#ifndef LOYD_TESTS_NOTATION_TRANSCRIPT_H
#define LOYD_TESTS_NOTATION_TRANSCRIPT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tile/notation/print.h"
#include "tile/notation/reader.h"

/* The reader's name must be empty. */
static inline void write_entries(Reader *reader, FILE *out) {
    for (Entry *entry; (entry = reader_next(reader)); entry_free(entry)) {
        if (entry->error) {
            fprintf(out, "%s: [%s] %s\n", entry->source + 1, entry->error->code,
                    entry->error->message);
            continue;
        }
        char *board = print_board(entry->board);
        char *goal = entry->goal ? print_board(entry->goal) : NULL;
        fprintf(out, "%s: %s%s%s\n", entry->source + 1, board, goal ? " to " : "",
                goal ? goal : "");
        free(board);
        free(goal);
    }
}

/* Feeds `step` bytes at a time. To be freed. */
static inline char *transcribe(const void *bytes, size_t size, ReadOptions options, size_t step) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    Reader *reader = reader_new("", options);
    if (!out || !reader) abort();
    for (size_t at = 0; at < size; at += step) {
        if (!reader_feed(reader, (const char *)bytes + at, size - at < step ? size - at : step))
            abort();
        write_entries(reader, out);
    }
    if (!reader_end(reader)) abort();
    write_entries(reader, out);
    reader_free(reader);
    fclose(out);
    return text;
}

/* Whether it refuses a goal, or what may be one. The board above may have been answered by then. */
static inline bool refuses_goal(const char *transcript) {
    return strstr(transcript, "--goal") || strstr(transcript, "'Goal:'");
}

#endif
