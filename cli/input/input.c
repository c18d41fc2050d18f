#include "input/input.h"

#include <string.h>

#include "input/operand.h"
#include "input/stream.h"

/* Boards on their way into the batch. */
typedef struct {
    Batch batch;
    loyd_reader *reader;
} BoardInput;

static void open_reader(void *context, const char *name) {
    BoardInput *input = context;
    input->reader = loyd_reader_new(input->batch.session->solver, name);
}

static bool take(void *context, const char *bytes, size_t size, loyd_stream next) {
    BoardInput *input = context;
    if (!input->reader) return false;
    bool fed = loyd_reader_feed(input->reader, bytes, size, next) == LOYD_OK;
    for (loyd_board *board = NULL; (board = loyd_reader_next(input->reader));)
        batch_add(&input->batch, board);
    return fed;
}

static void close_reader(void *context) {
    loyd_reader_free(((BoardInput *)context)->reader);
}

static bool take_typed(void *context, const char *text) {
    open_reader(context, "argument");
    bool taken = take(context, text, strlen(text), LOYD_STREAM_END);
    close_reader(context);
    return taken;
}

static bool is_full(void *context) {
    return ((const BoardInput *)context)->batch.overflowed;
}

static bool holds_first(void *context) {
    const Batch *batch = &((const BoardInput *)context)->batch;
    return !batch->answered && batch->count == 1;
}

static void flush(void *context) {
    batch_answer(&((BoardInput *)context)->batch);
}

static const InputKind BOARDS = {.things = "boards",
                                 .join_typed = join_typed,
                                 .is_typed = is_typed,
                                 .take_typed = take_typed,
                                 .open = open_reader,
                                 .take = take,
                                 .close = close_reader,
                                 .is_full = is_full,
                                 .holds_first = holds_first,
                                 .flush = flush};

static void read_boards(Session *session, Answerer *answer, size_t capacity, bool whole) {
    BoardInput input = {.reader = NULL};
    bool opened = batch_open(&input.batch, session, answer, capacity);
    input.batch.whole = whole;
    if (opened)
        read_input(session, &BOARDS, &input);
    else
        session_fail_memory(session);
    batch_close(&input.batch);
}

void answer_input(Session *session, Answerer *answer, size_t batch_size) {
    read_boards(session, answer, batch_size, false);
}

void answer_whole_input(Session *session, Answerer *answer, size_t limit) {
    read_boards(session, answer, limit, true);
}
