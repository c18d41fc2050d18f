#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "shuffle.h"
#include "tile/notation/move_text.h"

static Board *start_board(void) {
    return board_new((Shape){3, 3}, (Tile[]){1, 2, 3, 4, 5, 6, 0, 7, 8});
}

static void spellings(void **state) {
    (void)state;
    static const struct {
        Notation notation;
        const char *text, *legal;
        size_t length;
    } cases[] = {
        {NOTATION_BLANK, "", "", 0},
        {NOTATION_BLANK, "rRu", "RRU", 3},
        {NOTATION_BLANK, "R2U2", "RRUU", 4},
        {NOTATION_BLANK, "['Right', \"UP\", 'left']", "RUL", 3},
        {NOTATION_BLANK, "# two\r\nR -> U // more\nd\n", "RUD", 3},
        {NOTATION_BLANK, "→↑", "RU", 2},
        {NOTATION_BLANK, "RDU", "R", 3},
        {NOTATION_BLANK, "R999999999U", "RR", 1000000000},
        {NOTATION_TILE, "L2d", "RRU", 3},
        {NOTATION_NUMBERS, "[7, 8, 6]", "RRU", 3},
        {NOTATION_NUMBERS, "7.0,8.00,6.0", "RRU", 3},
        {NOTATION_NUMBERS, "07.08.6.", "RRU", 3},
        {NOTATION_NUMBERS, "7 1 8", "R", 3},
        {NOTATION_NUMBERS, "0", "", 1},
    };
    Board *start = start_board();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Moves moves = {0};
        size_t length;
        Error error;
        assert_true(read_moves(cases[i].text, start, cases[i].notation, METRIC_STM, &moves, &length,
                               &error));
        char *legal = print_moves(&moves, start, NOTATION_BLANK);
        assert_string_equal(legal, cases[i].legal);
        assert_int_equal(length, cases[i].length);
        free(legal);
        moves_free(&moves);
    }
    free(start);
}

static void errors_say_where(void **state) {
    (void)state;
    static const struct {
        Notation notation;
        const char *text, *message;
    } cases[] = {
        {NOTATION_BLANK, "RRq\u00E9",
         "'q?"
         "?' at character 3 of the moves is not a move"},
        {NOTATION_BLANK, "RR\xE9", "save the file as UTF-8"},
        {NOTATION_BLANK, "R\nU x", "'x' at line 2, character 3"},
        {NOTATION_BLANK, "7 8", "--notation numbers"},
        {NOTATION_TILE, "L0", "a count of 0"},
        {NOTATION_TILE, "L99999999999999999999999", "too large a count"},
        {NOTATION_NUMBERS, "7 R", "'R' at character 3"},
    };
    Board *start = start_board();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Moves moves = {0};
        size_t length;
        Error error;
        assert_false(read_moves(cases[i].text, start, cases[i].notation, METRIC_STM, &moves,
                                &length, &error));
        assert_non_null(strstr(error.message, cases[i].message));
        assert_int_equal(moves.count, 0);
    }
    free(start);
}

static void check_round_trip(const Moves *walk, const Board *start, Notation notation) {
    char *text = print_moves(walk, start, notation);
    Moves moves = {0};
    size_t length;
    Error error;
    Notation named;
    assert_true(notation_named(notation_name(notation), &named, &error));
    assert_true(read_moves(text, start, named, METRIC_STM, &moves, &length, &error));
    assert_int_equal(length, walk->count);
    assert_int_equal(moves.count, walk->count);
    assert_memory_equal(moves.steps, walk->steps, walk->count);
    moves_free(&moves);
    free(text);
}

static void printed_moves_read_back(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int round = 0; round < 300; round++) {
        Shape shape = {2 + next_below(99, &seed), 2 + next_below(round % 99 + 1, &seed)};
        Board *start = shuffled(shape, &seed), *board = board_copy(start);
        Moves walk = {0};
        for (int turn = 0; turn < 40; turn++) {
            Direction direction = (Direction)next_below(DIRECTIONS, &seed);
            for (int run = next_below(15, &seed); run > 0 && board_step(board, direction); run--)
                assert_true(moves_add(&walk, direction));
        }
        for (Notation notation = 0; notation < NOTATIONS; notation++)
            check_round_trip(&walk, start, notation);
        moves_free(&walk);
        free(board);
        free(start);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings),
        cmocka_unit_test(errors_say_where),
        cmocka_unit_test(printed_moves_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
