/* The public face of the board reader. */
#include "notation/reader.h"
#include "solver/solver.h"

static Shape given_size(const loyd_solver *solver) {
    return solver ? solver->options.size : (Shape){0, 0};
}

loyd_board *loyd_board_parse(const loyd_solver *solver, const char *text) {
    return read_one(text ? text : "", given_size(solver));
}

loyd_board *loyd_board_new(int width, int height, const int *tiles) {
    return read_tiles((Shape){width, height}, tiles);
}

int loyd_board_width(const loyd_board *board) {
    return board && board->board ? board->board->shape.width : 0;
}

int loyd_board_height(const loyd_board *board) {
    return board && board->board ? board->board->shape.height : 0;
}

int loyd_board_tile(const loyd_board *board, int column, int row) {
    int width = loyd_board_width(board);
    bool inside = column >= 0 && column < width && row >= 0 && row < loyd_board_height(board);
    return inside ? board->board->tiles[row * width + column] : -1;
}

void loyd_board_free(loyd_board *board) {
    entry_free(board);
}

loyd_reader *loyd_reader_new(const loyd_solver *solver, const char *name) {
    return reader_new(name ? name : "input", given_size(solver));
}

loyd_status loyd_reader_feed(loyd_reader *reader, const void *bytes, size_t size,
                             loyd_stream next) {
    bool fed = size == 0 || reader_feed(reader, bytes, size);
    if (fed && next == LOYD_STREAM_PAUSE) fed = reader_pause(reader);
    if (fed && next == LOYD_STREAM_END) fed = reader_end(reader);
    return fed ? LOYD_OK : LOYD_FAILED;
}

loyd_board *loyd_reader_next(loyd_reader *reader) {
    return reader_next(reader);
}

void loyd_reader_free(loyd_reader *reader) {
    reader_free(reader);
}
