/* loyd_use_heuristic: what a function is given, and what may be concluded from its values. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/api_helpers.h"
#include "support/exact_distances.h"
#include "tile/board/goal.h"

#define FAR "8 6 7/2 5 4/3 0 1"

enum { FAR_LENGTH = 31, CELLS = 9 };

static const char *const METHODS[] = {"auto", "astar", "weighted-astar", "best-first", "beam"};
enum { METHOD_COUNT = sizeof METHODS / sizeof *METHODS };

static ExactDistances exact;

typedef struct {
    double factor;  /* of the true distance */
    int wrong_call; /* unless 0, this one gives `wrong`, or stops if that is 0 */
    double wrong;
    int calls;
    size_t largest_batch;
} Oracle;

static bool consult(void *context, int width, int height, const int *tiles, size_t count,
                    double *estimates) {
    Oracle *oracle = context;
    assert_true(width == 3 && height == 3 && count > 0);
    Board *board = goal_board(GOAL_LAST, exact.goal->shape);
    for (size_t i = 0; i < count; i++) {
        for (int cell = 0; cell < CELLS; cell++) {
            board->tiles[cell] = (uint16_t)*tiles++;
            if (!board->tiles[cell]) board->blank = cell;
        }
        estimates[i] = oracle->factor * exact_distance_of(&exact, board);
    }
    free(board);
    if (count > oracle->largest_batch) oracle->largest_batch = count;
    if (++oracle->calls != oracle->wrong_call) return true;
    estimates[count - 1] = oracle->wrong;
    return oracle->wrong != 0;
}

static loyd_result *solve(const char *method, const char *batch, Oracle *oracle, bool admissible) {
    loyd_solver *solver = solver_with(method, "manhattan");
    set_option(solver, "batch", batch);
    loyd_use_heuristic(solver, consult, oracle, admissible);
    loyd_result *result = ask(loyd_solve, solver, FAR);
    loyd_solver_free(solver);
    return result;
}

static void the_truth_leads_straight_to_the_goal_but_proves_nothing_unvouched(void **state) {
    (void)state;
    for (int i = 0; i < METHOD_COUNT; i++) {
        loyd_result *result = solve(METHODS[i], "1", &(Oracle){.factor = 1}, false);
        assert_text(result, "status", "solved");
        assert_number(result, "length", FAR_LENGTH);
        assert_number(result, "optimal", false);
        assert_number(result, "lower_bound", 21);
        if (strcmp(METHODS[i], "beam") != 0) assert_number(result, "expanded", FAR_LENGTH);
        loyd_result_free(result);
    }
}

static void astar_proves_with_one_that_is_vouched_for(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        Oracle oracle = {.factor = i % 2 ? 1 : 0.7};
        loyd_result *result = solve("astar", i < 2 ? "1" : NULL, &oracle, true);
        assert_number(result, "length", FAR_LENGTH);
        assert_number(result, "optimal", true);
        if (i >= 2) assert_in_range(oracle.largest_batch, 100, 300);
        loyd_result_free(result);
    }
}

/* Frees the result. */
static void assert_refused(loyd_result *result, const char *code, const char *words) {
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_text(result, "code", code);
    assert_non_null(strstr(loyd_text(result, "error"), words));
    loyd_result_free(result);
}

static void vouching_for_an_overestimate_is_an_error(void **state) {
    (void)state;
    for (int i = 0; i < METHOD_COUNT; i++)
        assert_refused(solve(METHODS[i], NULL, &(Oracle){.factor = 1.1}, true), "estimate",
                       "overestimates");
}

static void a_value_that_is_no_estimate_ends_the_search(void **state) {
    (void)state;
    for (int i = 0; i < 4 * METHOD_COUNT; i++) {
        Oracle oracle = {.factor = 1, .wrong_call = i & 1 ? 1 : 9, .wrong = i & 2 ? NAN : -0.5};
        assert_refused(solve(METHODS[i / 4], NULL, &oracle, false), "estimate",
                       i & 2 ? "NaN" : "negative");
        assert_int_equal(oracle.calls, oracle.wrong_call);
    }
}

static void an_infinite_estimate_never_makes_a_board_unsolvable(void **state) {
    (void)state;
    for (int i = 0; i < METHOD_COUNT; i++) {
        Oracle oracle = {.factor = 1, .wrong_call = 1, .wrong = INFINITY};
        loyd_result *result = solve(METHODS[i], NULL, &oracle, false);
        assert_number(result, "length", FAR_LENGTH);
        assert_number(result, "optimal", false);
        loyd_result_free(result);
    }
}

static void returning_false_interrupts(void **state) {
    (void)state;
    for (int i = 0; i < 2 * METHOD_COUNT; i++) {
        Oracle oracle = {.factor = 1, .wrong_call = 5};
        loyd_result *result = solve(METHODS[i / 2], NULL, &oracle, i % 2);
        assert_text(result, "status", "limit");
        assert_text(result, "reason", "interrupted");
        assert_in_range(loyd_number(result, "lower_bound"), 21, i % 2 ? FAR_LENGTH : 21);
        assert_int_equal(oracle.calls, 5);
        loyd_result_free(result);
    }
}

static void other_methods_refuse_it_until_it_is_taken_away(void **state) {
    (void)state;
    static const char *const others[] = {"ida", "bfs", "dfs", "bidirectional", "greedy"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_refused(solve(others[i], NULL, &(Oracle){0}, false), "method", "a function");
    Oracle oracle = {0};
    loyd_solver *solver = solver_with("ida", "manhattan");
    loyd_use_heuristic(solver, consult, &oracle, true);
    loyd_use_heuristic(solver, NULL, NULL, false);
    loyd_result *result = ask(loyd_solve, solver, FAR);
    assert_number(result, "length", FAR_LENGTH);
    assert_int_equal(oracle.calls, 0);
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static int measure(void **state) {
    (void)state;
    exact = exact_distances_of(goal_board(GOAL_LAST, (Shape){3, 3}), METRIC_STM);
    return 0;
}

static int release(void **state) {
    (void)state;
    exact_distances_free(&exact);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_truth_leads_straight_to_the_goal_but_proves_nothing_unvouched),
        cmocka_unit_test(astar_proves_with_one_that_is_vouched_for),
        cmocka_unit_test(vouching_for_an_overestimate_is_an_error),
        cmocka_unit_test(a_value_that_is_no_estimate_ends_the_search),
        cmocka_unit_test(an_infinite_estimate_never_makes_a_board_unsolvable),
        cmocka_unit_test(returning_false_interrupts),
        cmocka_unit_test(other_methods_refuse_it_until_it_is_taken_away),
    };
    return cmocka_run_group_tests(tests, measure, release);
}
