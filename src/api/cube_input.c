/* The public face of the cube reader. */
#include <stdio.h>
#include <stdlib.h>

#include "cube/model/turns.h"
#include "cube/notation/cube_reader.h"
#include "cube/solve/cube_instance.h"
#include "loyd/cube.h"
#include "text/result.h"

struct loyd_cube_reader {
    CubeReader reader;
    loyd_callback *receive;
    void *context;
    bool stopped;
    size_t name_size;
    char source[];
};

/* The brackets keep a scramble from being taken for facelets when it is read again. */
static char *print_cube(const CubeEntry *entry) {
    if (!entry->scramble.count) return strdup(facelets_of(&entry->cube).letters);
    char *turns = turns_print(&entry->scramble);
    size_t size = turns ? sizeof "()" + strlen(turns) : 0;
    char *text = turns ? malloc(size) : NULL;
    if (text) snprintf(text, size, "(%s)", turns);
    free(turns);
    return text;
}

/* As an object, if it has rules to keep. */
static char *print_entry(const CubeEntry *entry) {
    if (cube_rules_are_usual(&entry->rules)) return print_cube(entry);
    Result *object = result_new(LOYD_OK, "read");
    result_own_text(object, "cube", print_cube(entry));
    cube_add_rules(object, &entry->rules);
    if (entry->rules.quarter_turns) result_text(object, "metric", "qtm");
    object = result_finish(object);
    size_t size = loyd_result_status(object) == LOYD_OK ? loyd_json(object, NULL, 0) + 1 : 0;
    char *text = size ? malloc(size) : NULL;
    if (text) loyd_json(object, text, size);
    loyd_result_free(object);
    return text;
}

static void relay(void *context, size_t line, CubeEntry entry, const Error *error) {
    loyd_cube_reader *reader = context;
    *put_number(reader->source + reader->name_size + 1, line) = '\0';
    Result *result = error ? result_error(reader->source, error) : result_new(LOYD_OK, "read");
    if (!error) {
        result_text(result, "source", reader->source);
        result_own_text(result, "cube", print_entry(&entry));
        if (entry.moves) result_text(result, "moves", entry.moves);
    }
    cube_entry_free(&entry);
    loyd_status ignored = LOYD_OK;
    if (reader->stopped)
        loyd_result_free(result);
    else
        reader->stopped = !result_deliver(result, reader->receive, reader->context, &ignored);
}

loyd_cube_reader *loyd_cube_reader_new(const char *name) {
    if (!name) name = "input";
    size_t size = strlen(name) + MAX_DIGITS + sizeof ":";
    loyd_cube_reader *reader = calloc(1, sizeof *reader + size);
    if (!reader) return NULL;
    cube_reader_init(&reader->reader, relay, reader);
    reader->name_size = strlen(name);
    snprintf(reader->source, size, "%s:", name);
    return reader;
}

loyd_status loyd_cube_reader_feed(loyd_cube_reader *reader, const void *bytes, size_t size,
                                  loyd_stream next, loyd_callback *receive, void *context) {
    reader->receive = receive;
    reader->context = context;
    bool fed = cube_reader_feed(&reader->reader, bytes, size);
    if (fed && next == LOYD_STREAM_PAUSE) cube_reader_pause(&reader->reader);
    if (fed && next == LOYD_STREAM_END) fed = cube_reader_end(&reader->reader);
    return fed && !reader->reader.document.failed ? LOYD_OK : LOYD_FAILED;
}

void loyd_cube_reader_free(loyd_cube_reader *reader) {
    if (reader) cube_reader_free(&reader->reader);
    free(reader);
}
