/* The record of a search's steps. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/api_helpers.h"
#include "support/reference_bfs.h"

#define WINDING "4 1 3/7 0 2/8 6 5"

static loyd_result *explain(const char *method, const char *steps, const char *board) {
    loyd_solver *solver = solver_with(method, NULL);
    set_option(solver, "steps", steps);
    loyd_result *result = ask(loyd_explain, solver, board);
    loyd_solver_free(solver);
    return result;
}

/* As "estimate: move cost fate, ...". */
static void assert_step(const loyd_result *result, size_t index, const char *expected) {
    const loyd_result *step = loyd_item(result, "steps", index);
    char text[200];
    int length = snprintf(text, sizeof text, "%g:", loyd_number(step, "estimate"));
    for (size_t i = 0; i < loyd_count(step, "children"); i++) {
        const loyd_result *child = loyd_item(step, "children", i);
        length += snprintf(text + length, sizeof text - (size_t)length, "%s %s %g %s", i ? "," : "",
                           loyd_text(child, "move"), loyd_number(child, "cost"),
                           loyd_text(child, "fate"));
    }
    assert_string_equal(text, expected);
}

static void branch_and_bound_follows_the_lecture(void **state) {
    (void)state;
    loyd_result *result = explain(NULL, "3", LECTURE);
    assert_text(result, "method", "branch-and-bound");
    assert_text(result, "heuristic", "misplaced");
    assert_text(result, "moves", "DRD");
    assert_step(result, 0, "3: L 5 live, R 5 live, D 3 live, U 5 live");
    assert_step(result, 1, "2: L 5 live, R 3 live, D 5 live");
    assert_step(result, 2, "1: D 3 goal, U 5 pruned");
    assert_number(loyd_item(result, "steps", 1), "live", 6);
    assert_number(loyd_item(result, "steps", 2), "live", 0);
    assert_number(loyd_item(result, "steps", 2), "best", 3);
    loyd_result_free(result);
}

static void greedy_and_ida_follow_it_too(void **state) {
    (void)state;
    loyd_result *result = explain("greedy", "3", LECTURE);
    assert_step(result, 0, "3: L 5 passed, R 5 passed, D 3 chosen, U 5 passed");
    assert_step(result, 2, "1: D 3 goal, U 5 passed");
    loyd_result_free(result);
    result = explain("ida", "3", LECTURE);
    assert_step(result, 0, "3: L 5 pruned, R 5 pruned, D 3 live, U 5 pruned");
    assert_step(result, 2, "1: D 3 goal, U 5 pruned");
    assert_number(loyd_item(result, "steps", 2), "bound", 3);
    loyd_result_free(result);
    result = explain("greedy", NULL, CIRCLING);
    assert_text(result, "reason", "circle");
    loyd_result_free(result);
}

static void a_long_search_is_cut(void **state) {
    (void)state;
    static const char *const methods[] = {"branch-and-bound", "greedy", "ida"};
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
        loyd_result *result = explain(methods[i], "2", LECTURE);
        assert_int_equal(loyd_result_status(result), LOYD_LIMIT);
        assert_text(result, "reason", "steps");
        assert_number(result, "lower_bound", 3);
        assert_int_equal(loyd_count(result, "steps"), 2);
        assert_false(loyd_has(result, "solution_nodes"));
        loyd_result_free(result);
    }
}

static const loyd_result *child_with_id(const loyd_result *result, double id) {
    for (size_t i = 0; i < loyd_count(result, "steps"); i++) {
        const loyd_result *step = loyd_item(result, "steps", i);
        for (size_t j = 0; j < loyd_count(step, "children"); j++)
            if (loyd_number(loyd_item(step, "children", j), "node") == id)
                return loyd_item(step, "children", j);
    }
    return NULL;
}

/* Returns how many trees there are. */
static int assert_trie(const loyd_result *result) {
    int roots = 0;
    for (size_t i = 0; i < loyd_count(result, "steps"); i++) {
        const loyd_result *step = loyd_item(result, "steps", i);
        const loyd_result *child = child_with_id(result, loyd_number(step, "node"));
        roots += !child;
        assert_text(step, "board", loyd_text(child ? child : result, "board"));
        assert_number(step, "depth", loyd_number(child, "depth"));
        if (!child) continue;
        assert_text(child, "fate", "live");
        assert_number(step, "cost", loyd_number(child, "cost"));
    }
    const char *moves = loyd_text(result, "moves");
    assert_int_equal(loyd_count(result, "solution_nodes"), strlen(moves) + 1);
    for (size_t i = 0; moves[i]; i++) {
        double id = loyd_number(loyd_item(result, "solution_nodes", i + 1), NULL);
        assert_int_equal(loyd_text(child_with_id(result, id), "move")[0], moves[i]);
    }
    return roots;
}

static void ids_join_the_steps_into_trees(void **state) {
    (void)state;
    loyd_result *result = explain("branch-and-bound", "10000", WINDING);
    assert_int_equal(assert_trie(result), 1);
    loyd_result_free(result);
    result = explain("ida", "10000", WINDING);
    double first_bound = loyd_number(loyd_item(result, "steps", 0), "bound");
    assert_true(first_bound < loyd_number(result, "length"));
    assert_int_equal(assert_trie(result), (loyd_number(result, "length") - first_bound) / 2 + 1);
    loyd_result_free(result);
}

static void a_solved_board_takes_no_steps(void **state) {
    (void)state;
    loyd_result *result = explain(NULL, NULL, "1 2/3 0");
    assert_int_equal(assert_trie(result), 0);
    loyd_result_free(result);
}

static void too_large_a_record_is_refused(void **state) {
    (void)state;
    Board *board = goal_with_home((Shape){100, 100}, MAX_CELLS - 1);
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "steps", "101");
    loyd_result *result = ask_board(loyd_explain, solver, board);
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_non_null(strstr(loyd_text(result, "error"), "at most 100 "));
    loyd_result_free(result);
    loyd_solver_free(solver);
    free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(branch_and_bound_follows_the_lecture),
        scratch_test(greedy_and_ida_follow_it_too),
        scratch_test(a_long_search_is_cut),
        scratch_test(ids_join_the_steps_into_trees),
        scratch_test(a_solved_board_takes_no_steps),
        scratch_test(too_large_a_record_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
