/* Every solvable board gets a solution under its rules, whatever its size, time and memory. */
#include <stdlib.h>

#include "support/random_rules.h"
#include "support/scratch.h"
#include "tile/board/goal.h"
#include "tile/board/parity.h"
#include "tile/labelled/improve.h"
#include "tile/labelled/wanted_rows.h"

static void swap_tiles(Board *board, int a, int b) {
    Tile tile = board->tiles[a];
    board->tiles[a] = board->tiles[b];
    board->tiles[b] = tile;
    if (board->blank == a || board->blank == b) board->blank = a + b - board->blank;
}

static void shuffle(Board *board, Random *random) {
    for (int cell = 1; cell < shape_cells(board->shape); cell++)
        swap_tiles(board, cell, (int)random_below(random, (uint64_t)cell + 1));
}

/* Takes over the rules and the goal. */
static LabelledBoard scrambled(const Rules *rules, Metric metric, const Board *goal,
                               Random *random) {
    Board *board = board_copy(goal);
    do shuffle(board, random);
    while (!parity_solvable(board, goal));
    return (LabelledBoard){rules, metric, board, goal};
}

static void release(LabelledBoard start) {
    free((Rules *)start.rules);
    free((Board *)start.board);
    free((Board *)start.goal);
}

static LabelledBoard small_board(Metric metric, Random *random) {
    Shape shape = random_shape(random, 8);
    Rules *rules = random_rules(shape, metric, random);
    Board *goal = random_board(shape, random);
    while (!rules_are_met(rules, goal)) shuffle(goal, random);
    return scrambled(rules, metric, goal, random);
}

/* Each cell is wanted with a chance of one in `rarity`. With no `colours`, all tiles differ. */
static LabelledBoard large_board(Shape shape, Metric metric, uint64_t rarity, uint64_t colours,
                                 Random *random) {
    Board *goal = goal_board(GOAL_LAST, shape);
    shuffle(goal, random);
    Rules *rules = rules_of_goal(goal);
    uint64_t labels = 0;
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int tile = goal->tiles[cell];
        bool wanted = !random_below(random, rarity), fresh = !colours || labels < colours;
        uint64_t label = !tile    ? BLANK_LABEL
                         : !fresh ? 1 + random_below(random, colours)
                         : wanted ? ++labels
                                  : ANY_LABEL;
        rules->labels[tile] = (uint16_t)label;
        rules->wanted[cell] = wanted ? (uint16_t)label : ANY_LABEL;
    }
    return scrambled(rules, metric, goal, random);
}

static LabelledBoard first_row(int side, Random *random) {
    Board *goal = goal_board(GOAL_LAST, (Shape){side, side});
    Rules *rules = rules_of_goal(goal);
    for (int cell = side; cell < side * side; cell++) {
        rules->wanted[cell] = ANY_LABEL;
        if (goal->tiles[cell]) rules->labels[goal->tiles[cell]] = ANY_LABEL;
    }
    return scrambled(rules, METRIC_STM, goal, random);
}

/* Of moves that meet the rules at their end, and no sooner. */
static size_t checked_length(LabelledBoard start, const Moves *moves) {
    Board *board = board_copy(start.board);
    for (size_t i = 0; i < moves->count; i++) {
        assert_false(rules_are_met(start.rules, board));
        assert_true(board_step(board, moves->steps[i]));
    }
    assert_true(rules_are_met(start.rules, board));
    free(board);
    return rules_length(start.rules, start.metric, start.board, moves);
}

/* Falls back, and then improves on that. */
static size_t improved_length(LabelledBoard start, double seconds, size_t memory) {
    Search search = {.memory = memory, .proceed = search_to_the_end};
    assert_true(labelled_fall_back(start, 0, &search));
    size_t first = checked_length(start, &search.best);
    assert_true(labelled_improve(start, seconds, 1, &(PortfolioStats){0}, &search));
    size_t length = checked_length(start, &search.best);
    assert_in_range(length, 0, first);
    moves_free(&search.best);
    return length;
}

static void small_boards_come_close_to_their_true_costs(void **state) {
    (void)state;
    enum { BOARDS = 80 };
    int cheapest = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        LabelledBoard start = small_board(seed % 4 ? METRIC_STM : METRIC_MTM, &(Random){seed});
        size_t cost = (size_t)dijkstra(start.rules, start.metric, start.board).cost;
        size_t length = improved_length(start, 0.05, 0);
        assert_true(length >= cost);
        cheapest += length == cost;
        release(start);
    }
    assert_in_range(cheapest, BOARDS * 3 / 4, BOARDS);
}

static void rows_solve_any_shape_under_any_rules(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Random random = {seed};
        Shape shape = {2 + (int)random_below(&random, 6), 2 + (int)random_below(&random, 6)};
        LabelledBoard start =
            seed % 8 ? large_board(shape, METRIC_STM, 1 + seed % 3, seed % 5 * (seed % 7), &random)
                     : small_board(METRIC_STM, &random);
        Moves moves = {0};
        assert_true(wanted_rows_finish(start, &moves));
        Board *end = board_copy(start.board);
        assert_int_equal(moves_play(&moves, end), moves.count);
        assert_true(rules_are_met(start.rules, end));
        free(end);
        moves_free(&moves);
        release(start);
    }
}

static void large_boards_are_solved_in_any_memory(void **state) {
    (void)state;
    static const Shape shapes[] = {{5, 5}, {9, 7}, {2, 30}, {40, 3}, {22, 22}};
    static const size_t memories[] = {0, 100, 50000};
    for (uint64_t seed = 0; seed < 30; seed++) {
        LabelledBoard start = large_board(shapes[seed % 5], seed % 4 ? METRIC_STM : METRIC_MTM,
                                          seed % 2 ? 1 : 9, seed % 7 < 3 ? 4 : 0, &(Random){seed});
        improved_length(start, 0.03, memories[seed % 3]);
        release(start);
    }
}

/* The shortest solutions of a 6x6 row average about 66 moves, and rows alone take over 100. */
static void a_row_costs_in_proportion_to_its_tiles(void **state) {
    (void)state;
    enum { BOARDS = 10 };
    size_t sum = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        LabelledBoard start = first_row(6, &(Random){seed});
        sum += improved_length(start, 0.1, 0);
        release(start);
    }
    assert_in_range(sum, 0, 78 * BOARDS);
    LabelledBoard start = first_row(MAX_SIDE, &(Random){0});
    assert_in_range(improved_length(start, 0, 0), 1, 5 * MAX_SIDE * MAX_SIDE);
    release(start);
}

static bool refuse(void *calls) {
    ++*(int *)calls;
    return false;
}

static void a_search_that_may_not_proceed_still_has_a_solution(void **state) {
    (void)state;
    LabelledBoard start = first_row(12, &(Random){0});
    int calls = 0;
    Search search = {.proceed = refuse, .context = &calls};
    assert_true(labelled_improve(start, 1000, 1, &(PortfolioStats){0}, &search));
    checked_length(start, &search.best);
    assert_int_equal(calls, 1);
    moves_free(&search.best);
    release(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_come_close_to_their_true_costs),
        cmocka_unit_test(rows_solve_any_shape_under_any_rules),
        cmocka_unit_test(large_boards_are_solved_in_any_memory),
        cmocka_unit_test(a_row_costs_in_proportion_to_its_tiles),
        cmocka_unit_test(a_search_that_may_not_proceed_still_has_a_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
