/* Following hint after hint reaches the goal. With no time at all, the clock has no say. */
#include <stdio.h>

#include "api/following.h"

/* What a hint has of the one before it. */
typedef enum { SOLVER, CACHE, NOTHING } Memory;

typedef struct {
    Memory memory;
    const char *metric;
    int proving; /* unless 0, one hint in so many has no time limit */
    int asks;    /* for each move, besides the one that is followed */
} Game;

static loyd_solver *solver_for(Game game, const Board *goal) {
    loyd_solver *solver = solver_with(NULL, NULL);
    set_goal_board(solver, goal);
    set_option(solver, "metric", game.metric);
    set_option(solver, "threads", "1");
    if (game.memory != CACHE) set_option(solver, "tables", "/dev/null/tables");
    return solver;
}

/* Plays the hint, and returns its length. */
static int follow(loyd_solver *solver, Game game, Board *board, const Board *goal) {
    for (int i = 0; i < game.asks; i++) loyd_result_free(ask_board(loyd_hint, solver, board));
    loyd_result *hint = ask_board(loyd_hint, solver, board);
    assert_solves(hint, board, goal);
    const char *best = loyd_text(loyd_item(hint, "best", 0), NULL);
    const char *moves = loyd_text(hint, "moves");
    play_letters(board, best);
    assert_memory_equal(moves, best, strlen(best));
    if (strcmp(game.metric, "mtm") == 0) assert_int_not_equal(moves[strlen(best)], best[0]);
    int length = (int)loyd_number(hint, "length");
    loyd_result_free(hint);
    return length;
}

static void play(Game game, Shape shape, Random *random) {
    Board *goal = goal_with_home(shape, (int)random_below(random, (uint64_t)shape_cells(shape)));
    Board *board = shuffled(goal, random);
    int most = 3 * shape_cells(shape) * (shape.width + shape.height);
    loyd_solver *solver = solver_for(game, goal);
    for (int moves = 0, last = 0; !board_equal(board, goal); moves++) {
        assert_true(moves < most);
        set_option(solver, "time", game.proving && moves % game.proving == 1 ? NULL : "0");
        int length = follow(solver, game, board, goal);
        if (moves && game.memory != NOTHING) assert_true(length < last);
        last = length;
        if (game.memory == SOLVER) continue;
        loyd_solver_free(solver);
        solver = solver_for(game, goal);
    }
    loyd_solver_free(solver);
    free(board);
    free(goal);
}

static void any_shape_is_solved_with_any_memory(void **state) {
    (void)state;
    static const Shape shapes[] = {{4, 4}, {2, 8}, {5, 4}, {7, 6}};
    Random random = {1};
    for (const Shape *shape = shapes; shape < shapes + sizeof shapes / sizeof *shapes; shape++) {
        for (Memory memory = SOLVER; memory <= NOTHING; memory++) {
            play((Game){memory, .metric = "stm"}, *shape, &random);
            play((Game){memory, .metric = "mtm"}, *shape, &random);
        }
    }
}

static void proven_and_unproven_hints_mix(void **state) {
    (void)state;
    Random random = {2};
    for (int proving = 2; proving <= 3; proving++) {
        play((Game){SOLVER, "stm", .proving = proving}, (Shape){4, 3}, &random);
        play((Game){CACHE, "stm", .proving = proving}, (Shape){2, 5}, &random);
        play((Game){CACHE, "mtm", .proving = proving}, (Shape){3, 3}, &random);
    }
}

static void asking_twice_loses_nothing(void **state) {
    (void)state;
    Random random = {3};
    play((Game){SOLVER, "stm", .asks = 1}, (Shape){5, 5}, &random);
}

static void a_proven_solution_starts_with_the_first_best_move(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_result *hint = ask(loyd_hint, solver, "0 3/2 1");
    assert_int_equal(loyd_count(hint, "best"), 2);
    assert_text(loyd_item(hint, "best", 0), NULL, "D");
    assert_text(hint, "moves", "DRULDR");
    assert_int_equal(scratch_count("tables/hints"), -1);
    loyd_result_free(hint);
    loyd_solver_free(solver);
}

static void damaged_plans_are_passed_over(void **state) {
    (void)state;
    for (unsigned file = 0; file < 256; file++) {
        char path[32];
        snprintf(path, sizeof path, "tables/hints/%02x.loyd-plan", file);
        scratch_write(path, file % 3 == 0 ? "" : file % 3 == 1 ? "\1\2\3" : "no plan");
    }
    Random random = {4};
    play((Game){CACHE, .metric = "stm"}, (Shape){4, 4}, &random);
    assert_int_equal(scratch_count("tables/hints"), 256);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_shape_is_solved_with_any_memory),
        scratch_test(proven_and_unproven_hints_mix),
        scratch_test(asking_twice_loses_nothing),
        scratch_test(a_proven_solution_starts_with_the_first_best_move),
        scratch_test(damaged_plans_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
