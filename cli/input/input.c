#include "input/input.h"

#include <string.h>

#include "input/operand.h"
#include "output/format_number.h"

/* In cells. A board has its source to keep as well, and an error its message. */
enum { BOARD_WEIGHT = 64, ERROR_WEIGHT = 256 };

/* Boards on their way into the batch. */
typedef struct {
    Batch batch;
    Answerer *answer;
    loyd_reader *reader;
} BoardInput;

static void answer_batch(Batch *batch) {
    ((BoardInput *)batch)->answer(batch->session, (loyd_board *const *)batch->items, batch->count);
}

static void free_board(void *board) {
    loyd_board_free(board);
}

static void refuse_batch(const Batch *batch) {
    session_fail(
        batch->session, LOYD_BAD_INPUT, NULL, "usage",
        "too many boards: this command holds at most %s, and fewer if they have over %d cells",
        format_count((double)batch->capacity).text, SLOT_WEIGHT - BOARD_WEIGHT);
}

static void open_reader(void *context, const char *name) {
    BoardInput *input = context;
    input->reader = loyd_reader_new(input->batch.session->solver, name);
}

static bool take(void *context, const char *bytes, size_t size, loyd_stream next) {
    BoardInput *input = context;
    if (!input->reader) return false;
    bool fed = loyd_reader_feed(input->reader, bytes, size, next) == LOYD_OK;
    for (loyd_board *board = NULL; (board = loyd_reader_next(input->reader));) {
        size_t cells = (size_t)loyd_board_width(board) * (size_t)loyd_board_height(board);
        batch_add(&input->batch, board, cells ? cells + BOARD_WEIGHT : ERROR_WEIGHT);
    }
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

static const InputKind BOARDS = {.things = "boards",
                                 .join_typed = join_typed,
                                 .is_typed = is_typed,
                                 .take_typed = take_typed,
                                 .open = open_reader,
                                 .take = take,
                                 .close = close_reader,
                                 .is_full = batch_is_full,
                                 .holds_first = batch_holds_first,
                                 .flush = batch_flush};

static void read_boards(Session *session, Answerer *answer, size_t capacity, bool whole) {
    static const BatchKind kind = {answer_batch, free_board, refuse_batch};
    BoardInput input = {{session, &kind, .capacity = capacity, .whole = whole}, answer, NULL};
    batch_read(&input.batch, &BOARDS);
}

void answer_input(Session *session, Answerer *answer, size_t batch_size) {
    read_boards(session, answer, batch_size, false);
}

void answer_whole_input(Session *session, Answerer *answer, size_t limit) {
    read_boards(session, answer, limit, true);
}
