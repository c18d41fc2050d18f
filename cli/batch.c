#include "batch.h"

#include <stdlib.h>

#include "output.h"
#include "progress.h"

/* In cells. A board has its source to keep as well, and an error its message. A batch's room is
 * meant for small boards, so large ones fill it sooner. */
enum { ROOM_WEIGHT = 128, BOARD_WEIGHT = 64, ERROR_WEIGHT = 256 };

bool batch_open(Batch *batch, Session *session, Answerer *answer, size_t room) {
    *batch = (Batch){.session = session, .answer = answer, .room = room};
    batch->boards = calloc(room, sizeof(loyd_board *));
    return batch->boards != NULL;
}

static void empty(Batch *batch) {
    if (!batch->count) return;
    if (!session_stopped()) batch->answer(batch->session, batch->boards, batch->count);
    for (size_t i = 0; i < batch->count; i++) loyd_board_free(batch->boards[i]);
    batch->count = batch->weight = 0;
    batch->answered = true;
}

void batch_add(Batch *batch, loyd_board *board) {
    if (batch->count == batch->room || batch->weight >= batch->room * ROOM_WEIGHT) empty(batch);
    size_t cells = loyd_board_cells(board);
    batch->boards[batch->count++] = board;
    batch->weight += cells ? cells + BOARD_WEIGHT : ERROR_WEIGHT;
}

void batch_answer(Batch *batch) {
    empty(batch);
    progress_end();
    output_flush();
}

void batch_close(Batch *batch) {
    if (!batch->answered && batch->count == 1) batch->session->detailed = true;
    batch_answer(batch);
    free(batch->boards);
}
