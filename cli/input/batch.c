#include "input/batch.h"

#include <stdlib.h>

#include "output/format_number.h"
#include "output/output.h"
#include "output/progress.h"

/* In cells. A board has its source to keep as well, and an error its message. A batch's capacity is
 * meant for small boards, so large ones fill it sooner. */
enum { SLOT_WEIGHT = 128, BOARD_WEIGHT = 64, ERROR_WEIGHT = 256 };

bool batch_open(Batch *batch, Session *session, Answerer *answer, size_t capacity) {
    *batch = (Batch){.session = session, .answer = answer, .capacity = capacity};
    batch->boards = calloc(capacity, sizeof(loyd_board *));
    return batch->boards != NULL;
}

static void empty(Batch *batch) {
    if (!batch->count) return;
    if (!session_stopped() && !batch->overflowed)
        batch->answer(batch->session, batch->boards, batch->count);
    for (size_t i = 0; i < batch->count; i++) loyd_board_free(batch->boards[i]);
    batch->count = batch->weight = 0;
    batch->answered = true;
}

static void make_room(Batch *batch) {
    if (batch->whole && !batch->overflowed) {
        batch->overflowed = true;
        session_fail(
            batch->session, LOYD_BAD_INPUT, NULL, "usage",
            "too many boards: this command holds at most %s, and fewer if they have over %d cells",
            format_count((double)batch->capacity).text, SLOT_WEIGHT - BOARD_WEIGHT);
    }
    empty(batch);
}

void batch_add(Batch *batch, loyd_board *board) {
    if (batch->count == batch->capacity || batch->weight >= batch->capacity * SLOT_WEIGHT)
        make_room(batch);
    size_t cells = (size_t)loyd_board_width(board) * (size_t)loyd_board_height(board);
    batch->boards[batch->count++] = board;
    batch->weight += cells ? cells + BOARD_WEIGHT : ERROR_WEIGHT;
}

void batch_answer(Batch *batch) {
    if (!batch->whole) empty(batch);
    progress_end();
    output_flush();
}

void batch_close(Batch *batch) {
    if (!batch->answered && batch->count == 1) batch->session->detailed = true;
    batch->whole = false;
    batch_answer(batch);
    free(batch->boards);
}
