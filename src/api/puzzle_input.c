/* Positions, and the public face of their reader. */
#include "api/puzzle_input.h"

#include <stdlib.h>

#include "api/source.h"
#include "puzzle/notation/scramble_reader.h"

loyd_position *loyd_position_new(const char *text, const char *source) {
    loyd_position *position = calloc(1, sizeof *position);
    if (!position) return NULL;
    position->text = strdup(text ? text : "");
    position->source = source ? strdup(source) : NULL;
    if (position->text && !source == !position->source) return position;
    loyd_position_free(position);
    return NULL;
}

const char *loyd_position_text(const loyd_position *position) {
    return position ? position->text : "";
}

void loyd_position_free(loyd_position *position) {
    if (!position) return;
    free(position->text);
    free(position->source);
    free(position->error);
    free(position);
}

/* ---- The reader ---- */

struct loyd_position_reader {
    ScrambleReader *scrambles;
    char *name;
    loyd_position *first, *last;
    bool failed;
};

static loyd_position *position_at(const char *name, size_t line, Text text, const Error *error) {
    loyd_position *position = loyd_position_new(text.size ? text.start : "", NULL);
    if (!position) return NULL;
    position->source = source_at(name, line);
    if (error) position->error = malloc(sizeof *error);
    if (error && position->error) *position->error = *error;
    if (position->source && !error == !position->error) return position;
    loyd_position_free(position);
    return NULL;
}

static void enqueue(void *context, size_t line, Text text, const Error *error) {
    loyd_position_reader *reader = context;
    loyd_position *position = reader->failed ? NULL : position_at(reader->name, line, text, error);
    reader->failed = !position;
    if (!position) return;
    *(reader->first ? &reader->last->next : &reader->first) = position;
    reader->last = position;
}

loyd_position_reader *loyd_position_reader_new(const char *name) {
    loyd_position_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return NULL;
    reader->name = strdup(name ? name : "input");
    reader->scrambles = scramble_reader_new(enqueue, reader);
    if (reader->name && reader->scrambles) return reader;
    loyd_position_reader_free(reader);
    return NULL;
}

/* No position waits for what follows it, so a pause changes nothing. */
loyd_status loyd_position_reader_feed(loyd_position_reader *reader, const void *bytes, size_t size,
                                      loyd_stream next) {
    bool fed = size == 0 || scramble_reader_feed(reader->scrambles, bytes, size);
    if (fed && next == LOYD_STREAM_END) fed = scramble_reader_end(reader->scrambles);
    return fed && !reader->failed ? LOYD_OK : LOYD_FAILED;
}

loyd_position *loyd_position_reader_next(loyd_position_reader *reader) {
    loyd_position *position = reader->first;
    if (position) reader->first = position->next;
    return position;
}

void loyd_position_reader_free(loyd_position_reader *reader) {
    if (!reader) return;
    while (reader->first) loyd_position_free(loyd_position_reader_next(reader));
    scramble_reader_free(reader->scrambles);
    free(reader->name);
    free(reader);
}
