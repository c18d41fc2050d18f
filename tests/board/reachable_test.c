/* Solvability under rules, against a search of the boards themselves. */
#include "tile/board/reachable.h"

#include <stdlib.h>

#include "support/random_rules.h"
#include "support/scratch.h"
#include "tile/board/parity.h"

static void the_goal_is_reachable_whenever_any_is(void **state) {
    (void)state;
    Random random = {19};
    int seen[SWAP_NONE + 1] = {0};
    for (int i = 0; i < 600; i++) {
        Shape shape = random_shape(&random, 6);
        Rules *rules = random_rules(shape, METRIC_STM, &random);
        Board *board = random_board(shape, &random), *goal = rules_reachable_goal(rules, board);
        bool solvable = dijkstra(rules, METRIC_STM, board).cost >= 0;
        Swap swap = rules_find_swap(rules, goal);
        assert_true(rules_are_met(rules, goal) && !goal->tiles[goal->blank]);
        assert_int_equal(parity_solvable(board, goal), solvable);
        assert_true(solvable || !swap_changes_parity(swap));
        seen[swap.kind]++;
        free(rules);
        free(board);
        free(goal);
    }
    for (int kind = 0; kind <= SWAP_NONE; kind++) assert_true(seen[kind] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_goal_is_reachable_whenever_any_is)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
