#include "input/stream.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "os/reading.h"
#include "os/terminal.h"

enum { CHUNK = 1 << 16 };
static const double quiet_time = 0.2;  /* after which the writer may be waiting for us */
static const double first_wait = 0.05; /* for the end of the input, to know a lone thing for one */

typedef struct {
    Session *session;
    const InputKind *kind;
    void *context;
} Sink;

static bool wants_more(const Sink *sink) {
    return !session_stopped() && !(sink->kind->is_full && sink->kind->is_full(sink->context));
}

static void fail_memory(const Sink *sink) {
    sink->kind->flush(sink->context);
    session_fail_memory(sink->session);
}

static bool take(const Sink *sink, const char *bytes, size_t size, loyd_stream next) {
    bool taken = sink->kind->take(sink->context, bytes, size, next);
    if (!taken) fail_memory(sink);
    return taken && wants_more(sink);
}

/* Returns false if there is no point in reading on. Each wait is short, because a signal that comes
 * just before one would not end it. */
static bool await_input(const Sink *sink, Reading *reading) {
    if (!reading_await(reading, sink->kind->holds_first(sink->context) ? first_wait : 0)) {
        sink->kind->flush(sink->context);
        for (bool paused = false; !session_stopped() && !reading_await(reading, quiet_time);) {
            if (paused) continue;
            paused = true;
            if (!take(sink, "", 0, LOYD_STREAM_PAUSE)) return false;
            sink->kind->flush(sink->context);
        }
    }
    return !session_stopped();
}

static void fail_file(const Sink *sink, const char *name, int error) {
    sink->kind->flush(sink->context);
    if (!session_stopped()) session_fail_file(sink->session, name, error);
}

static void pass_on(const Sink *sink, Reading *reading, const char *name) {
    char bytes[CHUNK];
    while (await_input(sink, reading)) {
        size_t size = sizeof bytes;
        int error = reading_take(reading, bytes, &size);
        if (error == EINTR || error == EAGAIN) continue;
        if (error) {
            fail_file(sink, name, error);
            return;
        }
        bool go_on = take(sink, bytes, size, size ? LOYD_STREAM_MORE : LOYD_STREAM_END);
        if (!go_on || !size) return;
    }
}

/* A NULL path is standard input. */
static void read_file(const Sink *sink, const char *path) {
    const char *name = path ? path : "stdin";
    Reading *reading = NULL;
    int error = reading_open(path, true, &reading);
    if (error) {
        fail_file(sink, name, error);
        return;
    }
    sink->kind->open(sink->context, name);
    pass_on(sink, reading, name);
    sink->kind->close(sink->context);
    reading_close(reading);
}

static void read_standard_input(const Sink *sink) {
    if (is_terminal(STANDARD_INPUT)) {
        char note[96];
        snprintf(note, sizeof note, "reading %s from the terminal; %s ends the input",
                 sink->kind->things, end_of_input_keys);
        sink->kind->flush(sink->context);
        session_note(sink->session, note);
        sink->session->detailed = true;
    }
    read_file(sink, NULL);
}

static void read_operand(const Sink *sink, const char *operand) {
    if (strcmp(operand, "-") == 0)
        read_standard_input(sink);
    else if (!sink->kind->is_typed(sink->session, operand))
        read_file(sink, operand);
    else if (!sink->kind->take_typed(sink->context, operand))
        fail_memory(sink);
}

void read_input(Session *session, const InputKind *kind, void *context) {
    Sink sink = {session, kind, context};
    char *const *operands = session->arguments.operands;
    size_t count = session->arguments.operand_count;
    Text typed = {0};
    if (!count) {
        read_standard_input(&sink);
    } else if (kind->join_typed(session, operands, count, &typed)) {
        const char *text = text_string(&typed);
        if (typed.failed || !kind->take_typed(context, text)) fail_memory(&sink);
    } else {
        for (size_t i = 0; i < count && wants_more(&sink); i++) read_operand(&sink, operands[i]);
    }
    text_free(&typed);
}

Source argument_source(size_t number) {
    Source source;
    snprintf(source.text, sizeof source.text, "argument:%zu", number);
    return source;
}
