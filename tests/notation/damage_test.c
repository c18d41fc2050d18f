/* One line among good ones is damaged. The answers must be the good boards, and for that line its
 * own board or one error: never another board, and never nothing. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "shuffle.h"
#include "transcript.h"

enum { BOARDS = 5, ROUNDS = 3000, ROOM = 4096 };

/* `open` may take the board's number. */
typedef struct {
    const char *head, *open, *cell, *row, *close, *tile;
    bool flat;
} Style;

static const Style STYLES[] = {
    {"", "", " ", "/", "\n", "%d", false},
    {"", "", " ", " ", "\n", "%d", true},
    {"", "", ",", ",", "\n", "%d", true},
    {"", "", ",", ";", "\n", "%d", false},
    {"", "", "", "", "\n", "%x", true},
    {"", "", "", "/", "\n", "%x", false},
    {"", "%d ", " ", " ", "\n", "%d", true},
    {"", "Puzzle %d: ", " ", "/", "\n", "%d", false},
    {"", "[", ", ", ", ", "]\n", "%d", true},
    {"", "[[", ",", "],[", "]]\n", "%d", false},
    {"", "{\"id\":%d,\"board\":\"", " ", "/", "\"}\n", "%d", false},
    {"id,board\n", "%d,", " ", "/", "\n", "%d", false},
    {"id,board\n", "%d,\"", ",", ",", "\"\n", "%d", true},
    {"", "", " ", "\n", "\n\n", "%d", false},
    {"", "", ",", "\n", "\n\n", "%d", false},
    {"", "Board %d:\n", " ", "\n", "\n", "%2d", false},
    {"", "", " ", "\n", "\n", "%d", false},
};

static void append(char *text, const char *format, int number) {
    size_t size = strlen(text);
    snprintf(text + size, ROOM - size, format, number);
}

static void write_board(const Board *board, Style style, int number, char *text) {
    append(text, style.open, number);
    for (int i = 0; i < shape_cells(board->shape); i++) {
        if (i) append(text, i % board->shape.width ? style.cell : style.row, 0);
        append(text, style.tile, board->tiles[i]);
    }
    append(text, style.close, 0);
}

static void splice(char *at, size_t size, const char *text) {
    char rest[ROOM];
    snprintf(rest, sizeof rest, "%s", at + size);
    sprintf(at, "%s%s", text, rest);
}

/* Hits a place from the first tile to the last, as a slip of the hand or a broken export would. The
 * first line is not cut, as a few numbers at the top are a heading. */
static void damage(char *tiles, size_t size, bool cuts, uint64_t *seed) {
    static const char *const slips[] = {"0", "1", "5", "7",  "12", "q", "l",     "(",     "]",
                                        "[", ",", " ", "\"", "!",  "$", "seven", "#REF!", "\xE9"};
    const char *slip = slips[next_below(sizeof slips / sizeof *slips, seed)];
    char *at = tiles + next_below((int)size, seed), extra[16];
    while (!strchr("0123456789abcdef", *at)) at++;
    size_t digits = strspn(at, "0123456789"), line = strcspn(at, "\n");
    snprintf(extra, sizeof extra, "%d%c", next_below(9, seed), at[digits] == ',' ? ',' : ' ');
    switch (next_below(5 + cuts, seed)) {
    case 0: splice(at, 1, slip); break;
    case 1: splice(at, 0, slip); break;
    case 2: splice(at, 1, ""); break;
    case 3: splice(at, digits < 3 && digits < line ? digits + 1 : 1, ""); break;
    case 4: splice(at, 0, extra); break;
    default:
        if (digits) splice(at + 1, line - 1, "");
        break;
    }
}

/* What is left of a line may be a smaller board, and nothing shows that it was not meant so. */
static bool is_own(const Board *read, const Board *board, const char *line) {
    int cells = shape_cells(read->shape), same = 0;
    for (char *end = NULL; same < cells && (line = strpbrk(line, "0123456789")); line = end)
        if (strtol(line, &end, 10) % cells == read->tiles[same])
            same++;
        else
            break;
    return (same == cells && !strpbrk(line, "0123456789")) ||
           (cells <= shape_cells(board->shape) &&
            !memcmp(read->tiles, board->tiles, (size_t)cells * sizeof(Tile)));
}

static bool holds(const char *text, Board *const *boards, int damaged, const char *line,
                  Shape size) {
    Reader *reader = reader_new("", (ReadOptions){.size = size});
    assert_true(reader_feed(reader, text, strlen(text)) && reader_end(reader));
    bool right = true;
    for (int i = 0; i <= BOARDS; i++) {
        Entry *entry = reader_next(reader);
        if (i == BOARDS || !entry)
            right &= i == BOARDS && !entry;
        else
            right &= i == damaged ? !entry->board || is_own(entry->board, boards[i], line)
                                  : entry->board && board_equal(entry->board, boards[i]);
        entry_free(entry);
    }
    reader_free(reader);
    return right;
}

static int check_style(Style style, uint64_t *seed) {
    static const Shape shapes[] = {{3, 3}, {4, 4}, {4, 3}, {3, 4}, {3, 2}};
    int wrong = 0;
    for (int round = 0; round < ROUNDS; round++) {
        /* Back to back, the end of one small grid and the start of the next often make a board. */
        bool back_to_back = *style.row == '\n' && !style.close[1] && !*style.open;
        Shape shape = shapes[round % (back_to_back ? 4 : 5)];
        Board *boards[BOARDS];
        char text[ROOM] = "", line[ROOM] = "";
        int damaged = next_below(BOARDS, seed);
        append(text, style.head, 0);
        for (int i = 0; i < BOARDS; i++) {
            char *start = text + strlen(text), open[ROOM] = "";
            append(open, style.open, i + 1);
            write_board(boards[i] = shuffled(shape, seed), style, i + 1, text);
            start += strlen(open);
            if (i != damaged) continue;
            damage(start, strlen(start) - strlen(style.close), i > 0, seed);
            snprintf(line, sizeof line, "%s", start);
        }
        Shape size = style.flat && shape.width != shape.height ? shape : (Shape){0, 0};
        if (!holds(text, boards, damaged, line, size) && wrong++ < 3) {
            char *got = transcribe(text, strlen(text), (ReadOptions){.size = size}, SIZE_MAX);
            print_error("%s gave\n%s\n", text, got);
            free(got);
        }
        for (int i = 0; i < BOARDS; i++) free(boards[i]);
    }

    return wrong;
}

static void a_damaged_line_is_its_own_board_or_one_error(void **state) {
    (void)state;
    uint64_t seed = 1;
    int wrong = 0;
    for (size_t i = 0; i < sizeof STYLES / sizeof *STYLES; i++)
        wrong += check_style(STYLES[i], &seed);
    assert_int_equal(wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_line_is_its_own_board_or_one_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
