#include "input/input.h"

#include <string.h>

#include "input/operand.h"
#include "input/stream.h"

/* One operand's boards, on their way into the batch. */
typedef struct {
    Batch *batch;
    loyd_reader *reader;
} Feed;

static bool wanted(const Batch *batch) {
    return !session_stopped() && !batch->overflowed;
}

static bool take(void *context, const char *bytes, size_t size, loyd_stream next) {
    const Feed *feed = context;
    bool fed = feed->reader && loyd_reader_feed(feed->reader, bytes, size, next) == LOYD_OK;
    for (loyd_board *board = NULL; feed->reader && (board = loyd_reader_next(feed->reader));)
        batch_add(feed->batch, board);
    if (fed) return wanted(feed->batch);
    batch_answer(feed->batch);
    session_fail_memory(feed->batch->session);
    return false;
}

static bool holds_first(void *context) {
    const Batch *batch = ((const Feed *)context)->batch;
    return !batch->answered && batch->count == 1;
}

static void flush(void *context) {
    batch_answer(((const Feed *)context)->batch);
}

static void read_typed(Batch *batch, const char *text) {
    Feed feed = {batch, loyd_reader_new(batch->session->solver, "argument")};
    take(&feed, text, strlen(text), LOYD_STREAM_END);
    loyd_reader_free(feed.reader);
}

static void read_stream(Batch *batch, const char *operand) {
    Feed feed = {batch, loyd_reader_new(batch->session->solver, stream_name(operand))};
    stream_read(&(Sink){batch->session, "boards", take, holds_first, flush, &feed}, operand);
    loyd_reader_free(feed.reader);
}

static void read_operand(Batch *batch, const char *operand) {
    if (strcmp(operand, "-") != 0 && is_typed(batch->session->solver, operand))
        read_typed(batch, operand);
    else
        read_stream(batch, operand);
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

static void read_input(Session *session, Answerer *answer, size_t capacity, bool whole) {
    const Arguments *arguments = &session->arguments;
    Batch batch;
    bool opened = batch_open(&batch, session, answer, capacity);
    batch.whole = whole;
    if (!opened) {
        session_fail_memory(session);
    } else if (arguments->operand_count) {
        read_operands(&batch, arguments->operands, arguments->operand_count);
    } else {
        read_stream(&batch, "-");
    }
    batch_close(&batch);
}

void answer_input(Session *session, Answerer *answer, size_t batch_size) {
    read_input(session, answer, batch_size, false);
}

void answer_whole_input(Session *session, Answerer *answer, size_t limit) {
    read_input(session, answer, limit, true);
}
