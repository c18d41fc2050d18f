/* Culberson and Schaeffer's two databases, on boards whose values are known. */
#include "loyd.h"
#include "support/scratch.h"

#define FIRST "12 1 10 2/7 11 4 14/5 0 9 15/8 13 6 3"
#define SECOND "9 2 8 11/0 5 13 7/15 1 4 10/3 14 6 12"

static void assert_value(loyd_solver *solver, const char *heuristic, const char *text, int value) {
    assert_int_equal(loyd_set(solver, "heuristic", heuristic), LOYD_OK);
    loyd_board *board = loyd_board_parse(solver, text);
    loyd_result *result = loyd_estimate(solver, board);
    assert_int_equal(loyd_number(result, "value"), value);
    loyd_result_free(result);
    loyd_board_free(board);
}

static void fringe_and_corner_have_the_known_values(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    assert_int_equal(loyd_set(solver, "tables", "tables"), LOYD_OK);
    assert_int_equal(loyd_set(solver, "memory", "1G"), LOYD_OK);
    assert_value(solver, "fringe", FIRST, 35);
    assert_value(solver, "corner", FIRST, 39);
    assert_value(solver, "fringe", SECOND, 41);
    assert_value(solver, "corner", SECOND, 37);
    assert_value(solver, "max(fringe,corner)", FIRST, 39);
    assert_value(solver, "max(fringe,corner)", SECOND, 41);
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(fringe_and_corner_have_the_known_values)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
