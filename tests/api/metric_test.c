/* The metric, through the public interface. */
#include "support/api_helpers.h"

#define BOARD "1 3 0/7 6 5/4 8 2"

static double length_in(loyd_solver *solver, const char *metric) {
    set_option(solver, "metric", metric);
    loyd_result *result = ask(loyd_solve, solver, BOARD);
    assert_number(result, "optimal", true);
    double length = loyd_number(result, "length");
    loyd_result_free(result);
    return length;
}

static void one_solver_keeps_the_metrics_apart(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    double steps = length_in(solver, "stm");
    assert_true(steps > 15);
    assert_int_equal(length_in(solver, "mtm"), 15);
    assert_int_equal(length_in(solver, "stm"), steps);
    loyd_solver_free(solver);
}

static loyd_result *compare_one(loyd_solver *solver, const loyd_board *board) {
    return loyd_compare(solver, (loyd_board *const *)&board, 1);
}

static void calls_that_weigh_heuristics_refuse_slides(void **state) {
    (void)state;
    Asker *const askers[] = {loyd_estimate, compare_one, loyd_explain};
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "metric", "mtm");
    for (size_t i = 0; i < sizeof askers / sizeof *askers; i++) {
        loyd_result *result = ask(askers[i], solver, BOARD);
        assert_text(result, "code", "metric");
        loyd_result_free(result);
    }
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(one_solver_keeps_the_metrics_apart),
                                       scratch_test(calls_that_weigh_heuristics_refuse_slides)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
