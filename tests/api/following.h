/* Checks of a result's moves, by playing them. */
#ifndef LOYD_TESTS_FOLLOWING_H
#define LOYD_TESTS_FOLLOWING_H

#include <string.h>

#include "search/solve_helpers.h"
#include "support/api_helpers.h"

static inline void play_letters(Board *board, const char *moves) {
    assert_non_null(moves);
    for (; *moves; moves++)
        assert_true(board_step(board, (Direction)(strchr("LRDU", *moves) - "LRDU")));
}

/* The moves reach the goal, and are called shortest only if they meet the bound. */
static inline void assert_solves(const loyd_result *result, const Board *board, const Board *goal) {
    Board *end = board_copy(board);
    play_letters(end, loyd_text(result, "moves"));
    assert_true(board_equal(end, goal));
    assert_number(result, "optimal",
                  loyd_number(result, "lower_bound") == loyd_number(result, "length"));
    free(end);
}

#endif
