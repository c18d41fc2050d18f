/* The public face of the board reader. */
#include "api/solver.h"
#include "text/decode.h"
#include "text/result.h"
#include "tile/notation/reader.h"

static ReadOptions read_options(const loyd_solver *solver) {
    if (!solver) return (ReadOptions){0};
    const Options *options = &solver->options;
    return (ReadOptions){options->tile.size,
                         options->tile.has_goal,
                         options->tile.standard_goal,
                         options->tile.goal_text,
                         options->tile.has_notation,
                         options->tile.notation,
                         false};
}

loyd_result *loyd_decode(const void *bytes, size_t size) {
    Buffer text = {0};
    decode_all((Text){size ? bytes : "", size}, &text);
    Error error;
    Result *result = NULL;
    if (text_has(buffer_text(&text), NOT_TEXT) && !check_decoded(buffer_text(&text), &error)) {
        result = result_error(NULL, &error);
    } else if (!text.failed) {
        result = result_new(LOYD_OK, "decoded");
        result_text(result, "text", buffer_text(&text).start);
    }
    buffer_free(&text);
    return result_finish(result);
}

loyd_board *loyd_board_parse(const loyd_solver *solver, const char *text) {
    return read_one(text ? text : "", read_options(solver));
}

loyd_board *loyd_board_new(int width, int height, const int *tiles) {
    return entry_of_values((Shape){width, height}, tiles);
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
    if (!inside) return -1;
    int tile = board->board->tiles[row * width + column];
    if (!tile || !board->names) return tile;
    int number = label_number(board->names->names[tile]);
    return number && number < HUGE_NUMBER ? number : -1;
}

void loyd_board_free(loyd_board *board) {
    entry_free(board);
}

loyd_reader *loyd_reader_new(const loyd_solver *solver, const char *name) {
    return reader_new(name ? name : "input", read_options(solver));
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
