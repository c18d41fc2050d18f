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

/* Returns false if there is no point in reading on. Each wait is short, because a signal that comes
 * just before one would not end it. */
static bool await_input(const Sink *sink, int descriptor) {
    if (!await(descriptor, POLLIN, sink->holds_first(sink->context) ? first_wait : 0)) {
        sink->flush(sink->context);
        for (bool paused = false; !session_stopped() && !await(descriptor, POLLIN, quiet_time);) {
            if (paused) continue;
            paused = true;
            if (!sink->take(sink->context, "", 0, LOYD_STREAM_PAUSE)) return false;
            sink->flush(sink->context);
        }
    }
    return !session_stopped();
}

static void fail_file(const Sink *sink, const char *name, int error) {
    sink->flush(sink->context);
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
        if (!sink->take(sink->context, bytes, (size_t)size,
                        size ? LOYD_STREAM_MORE : LOYD_STREAM_END) ||
            !size)
            return;
    }
}

static void read_standard_input(const Sink *sink) {
    if (isatty(STDIN_FILENO)) {
        char note[80];
        snprintf(note, sizeof note, "reading %s from the terminal; Ctrl-D ends the input",
                 sink->things);
        sink->flush(sink->context);
        session_note(sink->session, note);
        sink->session->detailed = true;
    }
    read_descriptor(sink, STDIN_FILENO, stream_name("-"));
}

const char *stream_name(const char *operand) {
    return strcmp(operand, "-") == 0 ? "stdin" : operand;
}

void stream_read(const Sink *sink, const char *operand) {
    if (strcmp(operand, "-") == 0) {
        read_standard_input(sink);
        return;
    }
    /* Opening a named pipe would otherwise block, with things still to answer. */
    int descriptor = open(operand, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        fail_file(sink, operand, errno);
        return;
    }
    read_descriptor(sink, descriptor, operand);
    close(descriptor);
}
