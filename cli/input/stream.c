#include "input/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "process.h"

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
static bool await_input(const Sink *sink, int descriptor) {
    if (!await(descriptor, POLLIN, sink->kind->holds_first(sink->context) ? first_wait : 0)) {
        sink->kind->flush(sink->context);
        for (bool paused = false; !session_stopped() && !await(descriptor, POLLIN, quiet_time);) {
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

static void read_descriptor(const Sink *sink, int descriptor, const char *name) {
    char bytes[CHUNK];
    while (await_input(sink, descriptor)) {
        ssize_t size = read(descriptor, bytes, sizeof bytes);
        if (size < 0 && (errno == EINTR || errno == EAGAIN)) continue;
        if (size < 0) {
            fail_file(sink, name, errno);
            return;
        }
        bool go_on = take(sink, bytes, (size_t)size, size ? LOYD_STREAM_MORE : LOYD_STREAM_END);
        if (!go_on || !size) return;
    }
}

static void read_stream(const Sink *sink, int descriptor, const char *name) {
    sink->kind->open(sink->context, name);
    read_descriptor(sink, descriptor, name);
    sink->kind->close(sink->context);
}

static void read_standard_input(const Sink *sink) {
    if (isatty(STDIN_FILENO)) {
        char note[80];
        snprintf(note, sizeof note, "reading %s from the terminal; Ctrl-D ends the input",
                 sink->kind->things);
        sink->kind->flush(sink->context);
        session_note(sink->session, note);
        sink->session->detailed = true;
    }
    read_stream(sink, STDIN_FILENO, "stdin");
}

static void read_file(const Sink *sink, const char *path) {
    /* Opening a named pipe would otherwise block, with things still to answer. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        fail_file(sink, path, errno);
        return;
    }
    read_stream(sink, descriptor, path);
    close(descriptor);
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
