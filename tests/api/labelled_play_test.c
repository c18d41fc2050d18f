/* All solutions, hints and reviews under labelled goals and costs. */
#include "api/labelled_play.h"

static void random_games_agree_with_dijkstra(void **state) {
    (void)state;
    check_random_games(1, 80, 8);
    check_random_games(2, 10, MOST_RANDOM_CELLS);
}

/* Each hint has a solver of its own, no time, and only the text of the board. */
static void follow_hints(const char *goal, const char *metric, const char *tables) {
    loyd_result *at = NULL;
    for (int made = 0; !made || strcmp(loyd_text(at, "status"), "solved") != 0; made++) {
        assert_true(made < 1000);
        loyd_solver *solver = solver_with(NULL, NULL);
        const char *options[] = {"goal", goal,   "metric", metric, "tables", tables,    "size",
                                 "5x4",  "time", "0",      "seed", "1",      "threads", "1"};
        for (size_t i = 0; i < sizeof options / sizeof *options; i += 2)
            set_option(solver, options[i], options[i + 1]);
        if (!made) at = loyd_scramble(solver);
        loyd_board *board = loyd_board_parse(solver, loyd_text(at, made ? "end" : "board"));
        loyd_result *hint = loyd_hint(solver, board);
        loyd_result_free(at);
        at = loyd_verify(solver, board, loyd_text(loyd_item(hint, "best", 0), NULL));
        loyd_result_free(hint);
        loyd_board_free(board);
        loyd_solver_free(solver);
    }
    loyd_result_free(at);
}

static void unproven_hints_reach_the_goal(void **state) {
    (void)state;
    follow_hints("1 1 1 2 2/2 3 3 3 4/4 4 5 5 5/6 6 7 7 0", NULL, "tables");
    follow_hints("A B C D E/E D C B A/A B C D E/F G H I _", "mtm", "tables");
    assert_int_equal(fclose(fopen("file", "w")), 0);
    follow_hints("fringe", NULL, "file/tables");
    follow_hints("last", "heavy", "file/tables");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(random_games_agree_with_dijkstra),
        scratch_test(unproven_hints_reach_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
