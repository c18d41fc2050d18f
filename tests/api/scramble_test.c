/* Scrambles, judged by breadth-first search, by the solver, and by boards that seeds must keep. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/api_helpers.h"
#include "support/reference_bfs.h"
#include "tile/notation/entry.h"

typedef struct {
    const char *size, *goal, *metric, *distance, *seed;
} Order;

static loyd_solver *solver_for(Order order) {
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "size", order.size);
    set_option(solver, "goal", order.goal);
    set_option(solver, "metric", order.metric);
    set_option(solver, "distance", order.distance);
    set_option(solver, "seed", order.seed ? order.seed : "1");
    return solver;
}

static void set_distance(loyd_solver *solver, int distance) {
    char text[16];
    snprintf(text, sizeof text, "%d", distance);
    set_option(solver, "distance", text);
}

static void assert_next(loyd_solver *solver, const char *board) {
    loyd_result *result = loyd_scramble(solver);
    assert_text(result, "status", "scrambled");
    assert_text(result, "board", board);
    loyd_result_free(result);
}

static void assert_next_needs(loyd_solver *solver, int distance) {
    loyd_result *scramble = loyd_scramble(solver);
    assert_text(scramble, "status", "scrambled");
    loyd_result *solution = ask(loyd_solve, solver, loyd_text(scramble, "board"));
    assert_number(solution, "optimal", true);
    assert_number(solution, "length", distance);
    loyd_result_free(solution);
    loyd_result_free(scramble);
}

static void assert_impossible(loyd_solver *solver) {
    loyd_result *result = loyd_scramble(solver);
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_text(result, "code", "distance");
    loyd_result_free(result);
}

/* The next scramble's place in `truth`, where it must be. */
static size_t next_index(loyd_solver *solver, const ReferenceBfs *truth) {
    loyd_result *result = loyd_scramble(solver);
    loyd_board *entry = loyd_board_parse(NULL, loyd_text(result, "board"));
    assert_non_null(entry->board);
    uint64_t packed = 0;
    for (int cell = 0; cell < shape_cells(truth->shape); cell++)
        packed |= (uint64_t)entry->board->tiles[cell] << 4 * cell;
    size_t index = 0;
    while (index < truth->count && truth->boards[index] != packed) index++;
    assert_true(index < truth->count);
    loyd_board_free(entry);
    loyd_result_free(result);
    return index;
}

static void seeds_keep_their_boards(void **state) {
    (void)state;
    static const struct {
        Order order;
        const char *board;
    } kept[] = {
        {{.seed = "1"}, "9 2 0 13/12 3 5 4/8 10 14 6/11 1 7 15"},
        {{.size = "3x2", .goal = "snail", .seed = "9007199254740991"}, "1 3 2/4 0 5"},
        {{.size = "3x3", .distance = "20"}, "7 3 0/2 4 6/8 1 5"},
        {{.size = "4x3", .distance = "44"}, "8 0 6 9/4 7 10 1/11 5 2 3"},
        {{.distance = "50", .metric = "heavy"}, "1 3 0 4/5 2 7 8/9 6 11 12/13 10 14 15"},
        {{.distance = "40"}, "3 7 10 8/6 1 11 0/5 2 4 15/14 13 9 12"},
        {{.distance = "12", .metric = "mtm"}, "1 0 7 3/5 6 11 4/9 15 2 8/13 10 14 12"},
        {{.size = "5x5", .distance = "30"},
         "1 3 4 13 5/6 2 12 9 10/7 18 22 8 15/17 11 14 0 19/16 21 23 24 20"},
        {{.size = "6x6", .distance = "60"},
         "7 10 1 3 16 6/8 14 2 5 18 22/13 20 17 23 0 4/25 9 29 24 12 11/31 19 21 15 28 30/32 26 27 "
         "33 34 35"},
    };
    for (size_t i = 0; i < 2 * sizeof kept / sizeof *kept; i++) {
        loyd_solver *solver = solver_for(kept[i / 2].order);
        set_option(solver, "threads", i % 2 ? "1" : "3");
        set_option(solver, "memory", i % 2 ? "12M" : NULL); /* too little for any table */
        assert_next(solver, kept[i / 2].board);
        loyd_solver_free(solver);
    }
}

static void a_fresh_seed_is_reported_and_setting_it_starts_again(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    loyd_result *first = loyd_scramble(solver);
    loyd_result *second = loyd_scramble(solver);
    assert_string_not_equal(loyd_text(first, "board"), loyd_text(second, "board"));
    char seed[24];
    snprintf(seed, sizeof seed, "%.0f", loyd_number(second, "seed"));
    set_option(solver, "seed", seed);
    assert_next(solver, loyd_text(first, "board"));
    assert_next(solver, loyd_text(second, "board"));
    set_option(solver, "seed", NULL);
    loyd_result *fresh = loyd_scramble(solver);
    assert_true(loyd_number(fresh, "seed") != loyd_number(first, "seed"));
    loyd_result_free(first);
    loyd_result_free(second);
    loyd_result_free(fresh);
    loyd_solver_free(solver);
}

/* Chi-squared with 358 degrees of freedom has a standard deviation of 27. */
static void every_solvable_board_is_as_likely(void **state) {
    (void)state;
    enum { BOARDS = 360, EACH = 30 };
    for (int home = 0; home < 6; home++) {
        Board *goal = goal_with_home(home % 2 ? (Shape){3, 2} : (Shape){2, 3}, home);
        ReferenceBfs truth = reference_bfs_of(goal, 1, BOARDS);
        loyd_solver *solver = solver_for((Order){0});
        set_goal_board(solver, goal);
        int counts[BOARDS] = {0};
        for (int i = 0; i < (BOARDS - 1) * EACH; i++) counts[next_index(solver, &truth)]++;
        assert_int_equal(counts[0], 0);
        int squares = 0;
        for (int i = 1; i < BOARDS; i++) {
            assert_true(counts[i] > 0);
            squares += (counts[i] - EACH) * (counts[i] - EACH);
        }
        assert_in_range(squares / EACH, 358 - 4 * 27, 358 + 4 * 27);
        loyd_solver_free(solver);
        reference_bfs_free(&truth);
        free(goal);
    }
}

static void boards_of_any_shape_are_solvable(void **state) {
    (void)state;
    static const char *const sizes[] = {"2x2", "2x30", "31x2", "7x4", "100x100"};
    static const char *const goals[] = {"last", "first", "snail"};
    for (size_t i = 0; i < 3 * sizeof sizes / sizeof *sizes; i++) {
        loyd_solver *solver = solver_for((Order){.size = sizes[i / 3], .goal = goals[i % 3]});
        for (int round = 0; round < 4; round++) {
            loyd_result *scramble = loyd_scramble(solver);
            loyd_result *verdict = ask(loyd_check, solver, loyd_text(scramble, "board"));
            assert_text(verdict, "status", "solvable");
            loyd_result_free(verdict);
            loyd_result_free(scramble);
        }
        loyd_solver_free(solver);
    }
}

static void a_small_shape_gives_every_distance_and_no_more(void **state) {
    (void)state;
    for (int home = 0; home < 2; home++) {
        Board *goal = goal_with_home((Shape){4, 2}, home);
        ReferenceBfs truth = reference_bfs_of(goal, 1, 20160);
        loyd_solver *solver = solver_for((Order){0});
        set_goal_board(solver, goal);
        int farthest = truth.distances[truth.count - 1];
        for (int distance = 1; distance <= farthest; distance++) {
            set_distance(solver, distance);
            assert_int_equal(truth.distances[next_index(solver, &truth)], distance);
        }
        set_distance(solver, farthest + 1);
        assert_impossible(solver);
        loyd_solver_free(solver);
        reference_bfs_free(&truth);
        free(goal);
    }
}

static void distances_are_exact(void **state) {
    (void)state;
    static const Order orders[] = {
        {.size = "3x3", .distance = "31"},
        {.size = "3x3", .distance = "24", .metric = "mtm"},
        {.size = "3x4", .distance = "38", .goal = "snail"},
        {.size = "6x2", .distance = "14", .metric = "mtm"},
        {.distance = "1"},
        {.distance = "30", .goal = "first"},
        {.size = "5x5", .distance = "5", .metric = "mtm"},
        {.size = "2x30", .distance = "25"},
        {.size = "100x100", .distance = "21", .goal = "snail"},
    };
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        loyd_solver *solver = solver_for(orders[i]);
        set_option(solver, "optimal", "true");
        for (int round = 0; round < 2; round++)
            assert_next_needs(solver, (int)strtol(orders[i].distance, NULL, 10));
        loyd_solver_free(solver);
    }
}

static void impossible_distances_are_refused(void **state) {
    (void)state;
    static const Order orders[] = {
        {.size = "3x3", .distance = "32"},
        {.size = "3x3", .distance = "25", .metric = "mtm"},
        {.size = "3x4", .distance = "54", .goal = "first"},
        {.distance = "81", .goal = "snail"},
        {.distance = "44", .metric = "mtm"},
        {.size = "100x100", .distance = "100000000"},
    };
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        loyd_solver *solver = solver_for(orders[i]);
        assert_impossible(solver);
        loyd_solver_free(solver);
    }
}

static bool interrupt(void *context, const loyd_result *event) {
    (void)context;
    (void)event;
    return false;
}

static void a_hopeless_search_can_be_stopped(void **state) {
    (void)state;
    for (int interrupted = 0; interrupted < 2; interrupted++) {
        loyd_solver *solver = solver_for((Order){.size = "7x7", .distance = "600"});
        set_option(solver, "time", interrupted ? NULL : "0.1");
        if (interrupted) loyd_listen(solver, interrupt, NULL);
        loyd_result *result = loyd_scramble(solver);
        assert_int_equal(loyd_result_status(result), LOYD_LIMIT);
        assert_text(result, "reason", interrupted ? "interrupted" : "time");
        assert_non_null(strstr(loyd_text(result, "explanation"), "exactly 600 moves"));
        loyd_result_free(result);
        loyd_solver_free(solver);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(seeds_keep_their_boards),
        scratch_test(a_fresh_seed_is_reported_and_setting_it_starts_again),
        scratch_test(every_solvable_board_is_as_likely),
        scratch_test(boards_of_any_shape_are_solvable),
        scratch_test(a_small_shape_gives_every_distance_and_no_more),
        scratch_test(distances_are_exact),
        scratch_test(impossible_distances_are_refused),
        scratch_test(a_hopeless_search_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
