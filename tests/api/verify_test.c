#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "loyd.h"

static const char start[] = "1 2 3/4 5 6/0 7 8";

static loyd_result *verify(const char *text, const char *moves, const char *notation) {
    loyd_solver *solver = loyd_solver_new();
    assert_int_equal(loyd_set(solver, "notation", notation), LOYD_OK);
    loyd_board *board = loyd_board_parse(solver, text);
    loyd_result *result = loyd_verify(solver, board, moves);
    loyd_board_free(board);
    loyd_solver_free(solver);
    return result;
}

/* Frees the result. */
static void expect_end(loyd_result *result, const char *status, int length, const char *end) {
    assert_string_equal(loyd_text(result, "status"), status);
    assert_int_equal(loyd_result_status(result), strcmp(status, "solved") ? LOYD_NO : LOYD_OK);
    assert_int_equal((int)loyd_number(result, "length"), length);
    assert_string_equal(loyd_text(result, "end"), end);
    loyd_result_free(result);
}

static void each_notation_solves(void **state) {
    (void)state;
    expect_end(verify(start, "RR", NULL), "solved", 2, "1 2 3/4 5 6/7 8 0");
    expect_end(verify(start, "L2", "tile"), "solved", 2, "1 2 3/4 5 6/7 8 0");
    expect_end(verify(start, "7 8", "numbers"), "solved", 2, "1 2 3/4 5 6/7 8 0");
}

static void passing_the_goal_does_not_solve(void **state) {
    (void)state;
    expect_end(verify(start, "RRU", NULL), "unsolved", 3, "1 2 3/4 5 0/7 8 6");
    expect_end(verify(start, "", NULL), "unsolved", 0, start);
}

static void an_illegal_move_is_counted_from_one(void **state) {
    (void)state;
    loyd_result *result = verify(start, "RRRL", NULL);
    assert_int_equal((int)loyd_number(result, "illegal_move"), 3);
    assert_false(loyd_has(result, "hint"));
    expect_end(result, "illegal", 4, "1 2 3/4 5 6/7 8 0");
}

static void the_other_reading_is_offered(void **state) {
    (void)state;
    loyd_result *result = verify(start, "LL", NULL);
    assert_non_null(strstr(loyd_text(result, "hint"), "--notation tile"));
    expect_end(result, "illegal", 2, start);
    result = verify(start, "RR", "tile");
    assert_non_null(strstr(loyd_text(result, "hint"), "--notation blank"));
    expect_end(result, "illegal", 2, start);
}

static void a_boards_own_moves_and_notation_yield_to_those_given(void **state) {
    (void)state;
    static const char json[] = "{\"board\": \"1 2/0 3\", \"moves\": \"L\", \"notation\": \"tile\"}";
    expect_end(verify(json, NULL, NULL), "solved", 1, "1 2/3 0");
    expect_end(verify(json, "D", NULL), "unsolved", 1, "0 2/1 3");
    expect_end(verify(json, NULL, "blank"), "illegal", 1, "1 2/0 3");
}

static void missing_or_senseless_moves_are_errors(void **state) {
    (void)state;
    static const char *const cases[] = {NULL, "RQ"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loyd_result *result = verify(start, cases[i], NULL);
        assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
        loyd_result_free(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_notation_solves),
        cmocka_unit_test(passing_the_goal_does_not_solve),
        cmocka_unit_test(an_illegal_move_is_counted_from_one),
        cmocka_unit_test(the_other_reading_is_offered),
        cmocka_unit_test(a_boards_own_moves_and_notation_yield_to_those_given),
        cmocka_unit_test(missing_or_senseless_moves_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
