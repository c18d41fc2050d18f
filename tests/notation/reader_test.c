/* The reader as a stream: encodings, when entries come, limits, and reading back what is printed.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "shuffle.h"
#include "text/document.h"
#include "tile/notation/size.h"
#include "transcript.h"

static const ReadOptions any = {.size = {0, 0}};

#define NOT_TEXT_ERROR "[binary] this is not text; if it should be, save it as UTF-8\n"

static void expect(const void *bytes, size_t size, const char *entries) {
    char *got = transcribe(bytes, size, any, 4093);
    assert_string_equal(got, entries);
    free(got);
}

static void utf16_in_either_order_needs_its_mark(void **state) {
    (void)state;
    static const uint16_t units[] = {0xFEFF, '1', 0xA0, '2', '\r', '\n', 0x25A1, '\t', '3'};
    enum { UNITS = sizeof units / sizeof *units };
    for (size_t big = 0; big < 2; big++) {
        uint8_t bytes[2 * UNITS];
        for (size_t i = 0; i < UNITS; i++) {
            bytes[2 * i + big] = (uint8_t)units[i];
            bytes[2 * i + !big] = (uint8_t)(units[i] >> 8);
        }
        expect(bytes, sizeof bytes, "1: 1 2/0 3\n");
        expect(bytes + 2, 4, "1: " NOT_TEXT_ERROR);
    }
}

static int ready_after(const char *text, bool pause) {
    Reader *reader = reader_new("", any);
    assert_true(reader_feed(reader, text, strlen(text)));
    if (pause) assert_true(reader_pause(reader));
    int count = 0;
    for (Entry *entry; (entry = reader_next(reader)); entry_free(entry)) count++;
    reader_free(reader);
    return count;
}

static void whole_boards_do_not_wait(void **state) {
    (void)state;
    assert_int_equal(ready_after("1 2/3 0\n", false), 1);
    assert_int_equal(ready_after("[[1,2],[3,0]]\n", false), 1);
    assert_int_equal(ready_after("[1,2,3,4,5,6,7,8,0]\n", true), 1);
    assert_int_equal(ready_after("1 2 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 0 8\n", false), 1);
    assert_int_equal(ready_after("board: 1 2/3 0\n", false), 1);
    assert_int_equal(ready_after("start: 1 2/3 0\n", true), 0);
    assert_int_equal(ready_after("start: 1 2/3 0\ngoal: first\n", false), 1);
    assert_int_equal(ready_after("[\n{\"board\": [1,2,3,0]},\n", false), 1);
    assert_int_equal(ready_after("{\"board\": [1,2,3,0]}\n", false), 1);
    assert_int_equal(ready_after("1 2 3 4 5 6 7 8 0\n", false), 0);
    assert_int_equal(ready_after("1 2 3 4 5 6 7 8 0\n", true), 1);
    assert_int_equal(ready_after("1 2 3 4 5 5 7 8 0\n", true), 1);
    assert_int_equal(ready_after("3\n1 2 3\n4 5 6\n7 8 0\n", true), 1);
    assert_int_equal(ready_after("1 2 3\n4 5 0\n", true), 0);
    assert_int_equal(ready_after("1 2 3 0\n", true), 0);
}

static void own_output_keeps_its_fields(void **state) {
    (void)state;
    Entry *entry = read_one("{\"status\":\"solved\",\"source\":\"1 2 3 0:1\",\"board\":\"1 2/0 3\","
                            "\"goal\":\"0 1/2 3\",\"moves\":\"3\",\"notation\":\"numbers\"}",
                            any);
    assert_null(entry->error);
    assert_null(entry->source);
    assert_int_equal(entry->board->blank, 2);
    assert_int_equal(entry->goal->blank, 0);
    assert_string_equal(entry->moves, "3");
    assert_string_equal(entry->notation, "numbers");
    entry_free(entry);
}

static void expect_code(Entry *entry, const char *code) {
    assert_null(entry->board);
    assert_string_equal(entry->error->code, code);
    entry_free(entry);
}

static void single_boards_and_shapes(void **state) {
    (void)state;
    expect_code(read_one("1 2/3 0\n1 2/0 3", any), "several");
    expect_code(entry_of_values((Shape){2, 2}, (int[]){1, 2, 2, 0}), "repeated");
    expect_code(entry_of_values((Shape){2, 2}, (int[]){1, 2, -7, 0}), "range");
    expect_code(entry_of_values((Shape){1, 4}, (int[]){1, 2, 3, 0}), "shape");
    Shape shape;
    Error error;
    assert_true(read_shape("5X3", &shape, &error));
    assert_true(shape_equal(shape, (Shape){5, 3}));
    const char *bad[] = {"", "4", "4x", "x4", "4x4x", "1x4", "101x2", "99999999999x2"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_false(read_shape(bad[i], &shape, &error));
}

typedef struct {
    const char *open, *cell, *row, *close, *blank;
    bool flat;
} Style;

static const Style styles[] = {
    {"", " ", "/", "\n", "0", false},        {"", " ", "\n", "\n", "0", false},
    {"", ",", "\r\n", "\r\n", "", false},    {"[[", ", ", "], [", "]]\n", "null", false},
    {"|", "|", "|\n|", "|\n\n", " ", false}, {"", " ", " ", "\n", "_", true}};

static void write_styled(const Board *board, Style style, FILE *out) {
    int cells = shape_cells(board->shape);
    fputs(style.open, out);
    for (int i = 0; i < cells; i++) {
        if (i) fputs(i % board->shape.width ? style.cell : style.row, out);
        if (board->tiles[i])
            fprintf(out, "%d", board->tiles[i]);
        else
            fputs(style.blank, out);
    }
    fputs(style.close, out);
}

static void check_round_trip(Shape shape, Style style, uint64_t *seed) {
    enum { BATCH = 3 };
    Board *boards[BATCH];
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    for (int i = 0; i < BATCH; i++) write_styled(boards[i] = shuffled(shape, seed), style, out);
    fclose(out);
    Reader *reader = reader_new("", style.flat ? (ReadOptions){.size = shape} : any);
    assert_true(reader_feed(reader, text, size) && reader_end(reader));
    for (int i = 0; i < BATCH; i++) {
        Entry *entry = reader_next(reader);
        if (!entry || !entry->board || !board_equal(entry->board, boards[i])) fail_msg("%s", text);
        entry_free(entry);
        free(boards[i]);
    }
    assert_null(reader_next(reader));
    reader_free(reader);
    free(text);
}

static void written_boards_read_back(void **state) {
    (void)state;
    static const int sides[] = {2, 3, 4, 5, 6, 8, 9, 10, 16, 17, 37, 100};
    enum { SIDES = sizeof sides / sizeof *sides };
    uint64_t seed = 1;
    for (int i = 0; i < SIDES * SIDES; i++) {
        Shape shape = {sides[i / SIDES], sides[i % SIDES]};
        for (int round = 0; round <= 1000 / shape_cells(shape); round++)
            for (size_t s = 0; s < sizeof styles / sizeof *styles; s++)
                check_round_trip(shape, styles[s], &seed);
    }
}

/* Every other board has a tile twice; the good ones around it must not suffer. */
static void bad_boards_spare_their_neighbours(void **state) {
    (void)state;
    enum { BATCH = 5 };
    uint64_t seed = 4;
    for (int round = 0; round < 600; round++) {
        Shape shape = {3 + round % 3, 3 + round % 3};
        Board *boards[BATCH];
        char *text = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);
        for (int i = 0; i < BATCH; i++) {
            Board *board = boards[i] = shuffled(shape, &seed);
            int cells = shape_cells(shape), step = 1 + next_below(cells - 2, &seed);
            if (i % 2)
                board->tiles[(board->blank + step) % cells] =
                    board->tiles[(board->blank + cells - 1) % cells];
            write_styled(board, styles[(size_t)round / 3 % (sizeof styles / sizeof *styles)], out);
        }
        fclose(out);
        Reader *reader = reader_new("", any);
        assert_true(reader_feed(reader, text, size) && reader_end(reader));
        for (int i = 0; i < BATCH; i++) {
            Entry *entry = reader_next(reader);
            bool right = entry && (i % 2 ? entry->error && !strcmp(entry->error->code, "repeated")
                                         : entry->board && board_equal(entry->board, boards[i]));
            if (!right) fail_msg("%s", text);
            entry_free(entry);
            free(boards[i]);
        }
        assert_null(reader_next(reader));
        reader_free(reader);
        free(text);
    }
}

static void printed_boards_read_back(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int width = MIN_SIDE; width <= MAX_SIDE; width++) {
        for (int height = MIN_SIDE; height <= MAX_SIDE; height += height < 10 ? 1 : 30) {
            Board *board = shuffled((Shape){width, height}, &seed);
            char *text = print_board(board);
            Entry *entry = read_one(text, any);
            assert_true(entry->board && board_equal(entry->board, board));
            entry_free(entry);
            free(text);
            free(board);
        }
    }
}

/* Entries must come while the list is still open, or memory would grow with it. */
static void long_lists_stream(void **state) {
    (void)state;
    enum { BOARDS = 300000 };
    const char *items[] = {"1 2 3 4 0 5 7 8 6\n", "[1,2,3,4,0,5,7,8,6],", "[[1,2],[3,0]],"};
    for (size_t i = 0; i < sizeof items / sizeof *items; i++) {
        Reader *reader = reader_new("", any);
        int count = 0;
        if (i) assert_true(reader_feed(reader, "[", 1));
        for (int fed = 0; fed <= BOARDS; fed++) {
            if (fed < BOARDS)
                assert_true(reader_feed(reader, items[i], strlen(items[i])));
            else
                assert_true(reader_feed(reader, "]", i > 0) && reader_end(reader));
            for (Entry *entry; (entry = reader_next(reader)); entry_free(entry))
                count += entry->board != NULL;
            assert_true(fed - count < BOARDS / 3);
        }
        assert_int_equal(count, BOARDS);
        reader_free(reader);
    }
}

static void expect_after_filler(char filler, size_t count, const char *entries) {
    static const char board[] = "\n1 2/3 0";
    char *text = malloc(count + sizeof board);
    assert_non_null(text);
    memset(text, filler, count);
    memcpy(text + count, board, sizeof board);
    expect(text, count + sizeof board - 1, entries);
    free(text);
}

static void limits_give_one_error_each(void **state) {
    (void)state;
    expect_after_filler('7', ((size_t)MAX_LINE_MIB << 20) + 1,
                        "1: [too-long] the line is longer than 16 MiB\n2: 1 2/3 0\n");
    expect_after_filler('[', MAX_DEPTH + 1,
                        "1: [too-deep] brackets nest more than 32 deep\n2: 1 2/3 0\n");
    expect_after_filler('\0', 1000, "1: " NOT_TEXT_ERROR "2: 1 2/3 0\n");
    const Shape large[] = {{101, 101}, {2, 101}, {300, 300}};
    for (size_t i = 0; i < sizeof large / sizeof *large; i++) {
        char *text = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);
        for (int tile = 0; tile < shape_cells(large[i]); tile++)
            fprintf(out, "%d%c", tile, (tile + 1) % large[i].width ? ' ' : '\n');
        fclose(out);
        char *entries = transcribe(text, size, any, size);
        assert_non_null(strstr(entries, "1: [too-large]"));
        assert_string_equal(strchr(entries, '\n'), "\n");
        free(entries);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf16_in_either_order_needs_its_mark),
        cmocka_unit_test(whole_boards_do_not_wait),
        cmocka_unit_test(own_output_keeps_its_fields),
        cmocka_unit_test(single_boards_and_shapes),
        cmocka_unit_test(written_boards_read_back),
        cmocka_unit_test(bad_boards_spare_their_neighbours),
        cmocka_unit_test(printed_boards_read_back),
        cmocka_unit_test(long_lists_stream),
        cmocka_unit_test(limits_give_one_error_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
