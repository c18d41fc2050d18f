/* Whatever the bytes, the reader gives at least one entry, each a true board or a printable error,
 * and the same ones however the bytes are cut. Only a goal that comes too late for its
 * board may be an error in one cutting alone. */
#include <string.h>

#include "../notation/transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool holds) {
    if (!holds) abort();
}

static void check_board(const Board *board) {
    bool seen[MAX_CELLS] = {false};
    int cells = shape_cells(board->shape);
    require(board->shape.width <= MAX_SIDE && board->shape.height <= MAX_SIDE);
    for (int i = 0; i < cells; i++) {
        require(board->tiles[i] < cells && !seen[board->tiles[i]]);
        seen[board->tiles[i]] = true;
    }
    char *text = print_board(board);
    Entry *again = read_one(text, (ReadOptions){0});
    require(again->board && board_equal(again->board, board));
    entry_free(again);
    free(text);
}

static void check_entry(const Entry *entry, Shape size) {
    require(!entry->board != !entry->error);
    if (entry->error) {
        require(entry->error->fault == FAULT_INPUT && *entry->error->code &&
                *entry->error->message);
        for (const char *c = entry->error->message; *c; c++) require(*c >= ' ' && *c <= '~');
        return;
    }
    check_board(entry->board);
    require(!size.width || shape_equal(size, entry->board->shape));
    require(!entry->goal || shape_equal(entry->goal->shape, entry->board->shape));
}

static void check_with_pauses(const uint8_t *bytes, size_t size, Shape shape) {
    Reader *reader = reader_new("", (ReadOptions){.size = shape});
    for (size_t i = 0; i < size; i++)
        require(reader_feed(reader, bytes + i, 1) && (bytes[i] != '\n' || reader_pause(reader)));
    require(reader_end(reader));
    size_t entries = 0;
    for (Entry *entry; (entry = reader_next(reader)); entry_free(entry), entries++)
        check_entry(entry, shape);
    require(entries > 0);
    reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Shape shape = size % 8 ? (Shape){0, 0} : (Shape){3, 2};
    char *at_once = transcribe(bytes, size, (ReadOptions){.size = shape}, size + 1);
    char *in_pieces = transcribe(bytes, size, (ReadOptions){.size = shape}, 1 + size % 3);
    require(strcmp(at_once, in_pieces) == 0 || refuses_goal(in_pieces));
    free(at_once);
    free(in_pieces);
    check_with_pauses(bytes, size, shape);
    return 0;
}
