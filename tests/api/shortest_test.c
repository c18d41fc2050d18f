#include <stdlib.h>
#include <string.h>

#include "support/api_helpers.h"
#include "support/exact_distances.h"
#include "support/reference_bfs.h"
#include "tile/board/goal.h"
#include "tile/notation/print.h"

#define TWO_WAYS "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2"
#define HARDEST_EIGHT "8 6 7/2 5 4/3 0 1"
#define FAR_FIVE "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13"

typedef struct {
    const ExactDistances *exact;
    const loyd_result *result;
    const char *field;
    Board *board;
    int floor;
    char path[256];
    size_t found;
} Expectation;

static bool is_listed(const loyd_result *result, const char *field, const char *text) {
    for (size_t i = 0; i < loyd_count(result, field); i++)
        if (strcmp(loyd_text(loyd_item(result, field, i), NULL), text) == 0) return true;
    return false;
}

static void assert_sorted(const loyd_result *result, const char *field) {
    for (size_t i = 1; i < loyd_count(result, field); i++)
        assert_true(strcmp(loyd_text(loyd_item(result, field, i - 1), NULL),
                           loyd_text(loyd_item(result, field, i), NULL)) < 0);
}

/* Follows every move that goes downhill in the distance table. */
static void expect_from(Expectation *expect, size_t at) { /* NOLINT(misc-no-recursion) */
    int distance = exact_distance_of(expect->exact, expect->board);
    if (distance == expect->floor) {
        expect->path[at] = '\0';
        assert_true(is_listed(expect->result, expect->field, expect->path));
        expect->found++;
        return;
    }
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        size_t steps = 0;
        while ((!steps || expect->exact->metric == METRIC_MTM) &&
               board_step(expect->board, direction)) {
            expect->path[at + steps++] = direction_letter(direction);
            if (exact_distance_of(expect->exact, expect->board) < distance)
                expect_from(expect, at + steps);
        }
        while (steps--) board_step(expect->board, opposite(direction));
    }
}

static void check_board(const ExactDistances *exact, loyd_solver *solver, Board *board, bool hint) {
    int distance = exact_distance_of(exact, board);
    loyd_result *result = ask_board(hint ? loyd_hint : loyd_solve, solver, board);
    Expectation expect = {exact, result, hint ? "best" : "solutions", board,
                          .floor = hint ? distance - 1 : 0};
    expect_from(&expect, 0);
    assert_number(result, "length", distance);
    assert_number(result, "complete", true);
    assert_int_equal(loyd_count(result, expect.field), expect.found);
    assert_sorted(result, expect.field);
    loyd_result_free(result);
}

static void check_space(Board *goal, Metric metric, const char *heuristic, int boards) {
    ExactDistances exact = exact_distances_of(goal, metric);
    loyd_solver *solver = solver_with(NULL, heuristic);
    set_option(solver, "all", "true");
    set_option(solver, "metric", metric_name(metric));
    set_goal_board(solver, goal);
    uint64_t seed = 6;
    for (int i = 0; i < boards; i++) {
        Board *board = wander(goal, i < 4 ? i : 100 + i, &seed);
        check_board(&exact, solver, board, true);
        check_board(&exact, solver, board, false);
        free(board);
    }
    loyd_solver_free(solver);
    exact_distances_free(&exact);
}

static void lists_agree_with_breadth_first_search(void **state) {
    (void)state;
    for (Metric metric = 0; metric < METRICS; metric++) {
        check_space(goal_board(GOAL_LAST, (Shape){2, 2}), metric, NULL, 16);
        for (int home = 0; home < 6; home++)
            check_space(goal_with_home((Shape){3, 2}, home), metric, NULL, 30);
        check_space(goal_board(GOAL_FIRST, (Shape){4, 2}), metric, NULL, 20);
        check_space(goal_with_home((Shape){2, 4}, 3), metric, NULL, 12);
        check_space(goal_board(GOAL_SNAIL, (Shape){3, 3}), metric, NULL, 20);
    }
}

/* A named heuristic has an automaton from the first board on. */
static void pruning_loses_no_solution(void **state) {
    (void)state;
    check_space(goal_board(GOAL_LAST, (Shape){3, 3}), METRIC_STM, "disjoint(1-4/5-8)", 60);
    check_space(goal_board(GOAL_FIRST, (Shape){4, 2}), METRIC_STM, "manhattan", 20);
}

static void assert_list(Asker *asker, loyd_solver *solver, const char *board, size_t count,
                        bool complete) {
    loyd_result *result = ask(asker, solver, board);
    assert_int_equal(loyd_count(result, asker == loyd_hint ? "best" : "solutions"), count);
    assert_true(loyd_has(result, "complete"));
    assert_number(result, "complete", complete);
    loyd_result_free(result);
}

static void a_list_is_complete_only_if_it_holds_all(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "all", "true");
    set_option(solver, "max-solutions", "40");
    assert_list(loyd_solve, solver, HARDEST_EIGHT, 40, true);
    set_option(solver, "max-solutions", "39");
    assert_list(loyd_solve, solver, HARDEST_EIGHT, 39, false);
    loyd_solver_free(solver);
}

/* The Manhattan distance is exact here, and 32 ways lower it with every move. */
static void a_list_stays_within_the_memory_cap(void **state) {
    (void)state;
    Board *board = goal_board(GOAL_LAST, (Shape){100, 100});
    for (int i = 0; i < 3; i++) assert_true(play_letters(board, "ULDRUL"));
    char *text = print_board(board);
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "all", "true");
    set_option(solver, "optimal", "true");
    assert_list(loyd_solve, solver, text, 32, true);
    set_option(solver, "memory", "12M");
    loyd_result *result = ask(loyd_solve, solver, text);
    assert_in_range(loyd_count(result, "solutions"), 1, 31);
    assert_number(result, "complete", false);
    loyd_result_free(result);
    loyd_solver_free(solver);
    free(text);
    free(board);
}

static void lists_are_in_the_notation_asked_for(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "all", "true");
    set_option(solver, "notation", "tile");
    loyd_result *result = ask(loyd_solve, solver, "0 3/2 1");
    assert_text(loyd_item(result, "solutions", 0), NULL, "LURDLU");
    assert_text(loyd_item(result, "solutions", 1), NULL, "ULDRUL");
    loyd_result_free(result);
    set_option(solver, "notation", "numbers");
    result = ask(loyd_hint, solver, "0 3/2 1");
    assert_text(loyd_item(result, "best", 0), NULL, "2");
    assert_text(loyd_item(result, "best", 1), NULL, "3");
    loyd_result_free(result);
    loyd_solver_free(solver);
}

/* With these tables the queries turn hard, so proofs meet their ceilings. */
static void hard_queries_share_the_threads(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, "disjoint(1-3/4,7,8/5,6,9/10,13,14/11,12,15)");
    set_option(solver, "threads", "4");
    loyd_result *result = ask(loyd_hint, solver, TWO_WAYS);
    assert_int_equal(loyd_count(result, "best"), 1);
    assert_text(loyd_item(result, "best", 0), NULL, "R");
    assert_number(result, "complete", true);
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static void an_unproven_solution_gives_only_its_first_move(void **state) {
    (void)state;
    loyd_solver *solver = solver_with("greedy", "manhattan");
    loyd_result *result = ask(loyd_hint, solver, "2 3 0/1 4 5");
    assert_number(result, "complete", loyd_number(result, "optimal"));
    assert_int_equal(loyd_count(result, "best"), 1);
    loyd_result_free(result);
    loyd_solver_free(solver);

    solver = solver_with(NULL, NULL);
    set_option(solver, "time", "0.05");
    set_option(solver, "all", "true");
    assert_list(loyd_solve, solver, FAR_FIVE, 0, false);
    result = ask(loyd_hint, solver, FAR_FIVE);
    assert_number(result, "complete", false);
    assert_int_equal(loyd_count(result, "best"), loyd_has(result, "moves"));
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static bool count_solutions(void *context, const loyd_result *result) {
    size_t **next = (size_t **)context;
    *(*next)++ = loyd_has(result, "solutions") ? loyd_count(result, "solutions") : SIZE_MAX;
    return true;
}

static void a_batch_lists_each_board_in_its_turn(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "all", "true");
    const char *texts[] = {"0 3/2 1", "2 1/3 0", "1 1/3 0", "6 4 8/2 0 3/5 1 7"};
    loyd_board *boards[4];
    for (int i = 0; i < 4; i++) boards[i] = loyd_board_parse(solver, texts[i]);
    size_t counts[4] = {0};
    size_t *next = counts;
    assert_int_equal(loyd_solve_many(solver, boards, 4, count_solutions, (void *)&next),
                     LOYD_BAD_INPUT);
    const size_t expected[] = {2, SIZE_MAX, SIZE_MAX, 3};
    assert_memory_equal(counts, expected, sizeof expected);
    for (int i = 0; i < 4; i++) loyd_board_free(boards[i]);
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(lists_agree_with_breadth_first_search),
        scratch_test(pruning_loses_no_solution),
        scratch_test(a_list_is_complete_only_if_it_holds_all),
        scratch_test(a_list_stays_within_the_memory_cap),
        scratch_test(lists_are_in_the_notation_asked_for),
        scratch_test(hard_queries_share_the_threads),
        scratch_test(an_unproven_solution_gives_only_its_first_move),
        scratch_test(a_batch_lists_each_board_in_its_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
