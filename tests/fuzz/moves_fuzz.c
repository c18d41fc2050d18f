/* Whatever the text, the moves read from it are legal, and read the same once printed. */
#include <stdlib.h>
#include <string.h>

#include "tile/notation/move_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool holds) {
    if (!holds) abort();
}

static void check_moves(const Moves *moves, const Board *start, Notation notation) {
    Board *board = board_copy(start);
    require(moves_play(moves, board) == moves->count);
    char *text = print_moves(moves, start, notation);
    Moves again = {0};
    size_t length;
    Error error;
    require(read_moves(text, start, notation, METRIC_STM, &again, &length, &error));
    require(length == moves->count && again.count == length);
    require(!length || memcmp(again.steps, moves->steps, length) == 0);
    moves_free(&again);
    free(text);
    free(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    Board *start = board_new((Shape){4, 3}, (Tile[]){1, 2, 3, 4, 5, 0, 6, 7, 8, 9, 10, 11});
    for (Notation notation = 0; notation < NOTATIONS; notation++) {
        Moves moves = {0};
        size_t length;
        Error error;
        if (read_moves(text, start, notation, METRIC_STM, &moves, &length, &error)) {
            require(length >= moves.count);
            check_moves(&moves, start, notation);
        } else {
            require(!moves.count);
            for (const char *c = error.message; *c; c++) require(*c >= ' ' && *c <= '~');
        }
        moves_free(&moves);
    }
    free(start);
    free(text);
    return 0;
}
