#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "operand.h"
#include "process.h"

enum { CHUNK = 1 << 16 };
static const double quiet_time = 0.2;  /* after which the writer may be waiting for us */
static const double first_wait = 0.05; /* for the end of the input, to know a lone board for one */

static bool wanted(const Batch *batch) {
    return !session_stopped() && !batch->overflowed;
}

static bool feed(Batch *batch, loyd_reader *reader, const void *bytes, size_t size,
                 loyd_stream next) {
    bool fed = reader && loyd_reader_feed(reader, bytes, size, next) == LOYD_OK;
    for (loyd_board *board = NULL; reader && (board = loyd_reader_next(reader)) != NULL;)
        batch_add(batch, board);
    if (fed) return true;
    batch_answer(batch);
    session_fail_memory(batch->session);
    return false;
}

static void read_typed(Batch *batch, const char *text) {
    loyd_reader *reader = loyd_reader_new(batch->session->solver, "argument");
    feed(batch, reader, text, strlen(text), LOYD_END);
    loyd_reader_free(reader);
}

/* Returns false if there is no point in reading on. It waits in short spells, because a signal that
 * comes just before a wait would not end it. */
static bool await_input(Batch *batch, loyd_reader *reader, int descriptor) {
    bool lone = !batch->answered && batch->count == 1;
    if (!await(descriptor, POLLIN, lone ? first_wait : 0)) {
        batch_answer(batch);
        for (bool paused = false; !session_stopped() && !await(descriptor, POLLIN, quiet_time);) {
            if (paused) continue;
            paused = true;
            if (!feed(batch, reader, "", 0, LOYD_PAUSE)) return false;
            batch_answer(batch);
        }
    }
    return !session_stopped();
}

static void fail_file(Batch *batch, const char *name, int error) {
    batch_answer(batch);
    if (!session_stopped()) session_fail_file(batch->session, name, error);
}

static void read_stream(Batch *batch, int descriptor, const char *name) {
    loyd_reader *reader = loyd_reader_new(batch->session->solver, name);
    char bytes[CHUNK];
    while (wanted(batch) && await_input(batch, reader, descriptor)) {
        ssize_t size = read(descriptor, bytes, sizeof bytes);
        if (size < 0 && (errno == EINTR || errno == EAGAIN)) continue;
        if (size < 0) {
            fail_file(batch, name, errno);
            break;
        }
        if (!feed(batch, reader, bytes, (size_t)size, size ? LOYD_MORE : LOYD_END) || !size) break;
    }
    loyd_reader_free(reader);
}

static void read_standard_input(Batch *batch) {
    if (isatty(STDIN_FILENO)) {
        batch_answer(batch);
        session_note(batch->session, "reading boards from the terminal; Ctrl-D ends the input");
        batch->session->detailed = true;
    }
    read_stream(batch, STDIN_FILENO, "stdin");
}

static void read_file(Batch *batch, const char *path) {
    /* Opening a named pipe would otherwise block, with boards still to answer. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        fail_file(batch, path, errno);
        return;
    }
    read_stream(batch, descriptor, path);
    close(descriptor);
}

static void read_operand(Batch *batch, const char *operand) {
    if (strcmp(operand, "-") == 0) {
        read_standard_input(batch);
    } else if (is_typed(batch->session->solver, operand)) {
        read_typed(batch, operand);
    } else {
        read_file(batch, operand);
    }
}

static void read_operands(Batch *batch, char *const *operands, size_t count) {
    Text typed = {0};
    if (join_typed(batch->session->solver, operands, count, &typed)) {
        const char *text = text_string(&typed);
        if (typed.failed) {
            session_fail_memory(batch->session);
        } else {
            read_typed(batch, text);
        }
    } else {
        for (size_t i = 0; i < count && wanted(batch); i++) read_operand(batch, operands[i]);
    }
    text_free(&typed);
}

static void read_input(Session *session, Answerer *answer, size_t room, bool whole) {
    const Arguments *arguments = &session->arguments;
    Batch batch;
    bool opened = batch_open(&batch, session, answer, room);
    batch.whole = whole;
    if (!opened) {
        session_fail_memory(session);
    } else if (arguments->operand_count) {
        read_operands(&batch, arguments->operands, arguments->operand_count);
    } else {
        read_standard_input(&batch);
    }
    batch_close(&batch);
}

void answer_input(Session *session, Answerer *answer, size_t batch_size) {
    read_input(session, answer, batch_size, false);
}

void answer_whole_input(Session *session, Answerer *answer, size_t limit) {
    read_input(session, answer, limit, true);
}
