/* The search for large boards, by playing its solutions. */
#include "tile/large/local_search.h"

#include "solve_helpers.h"
#include "tile/board/goal.h"
#include "tile/large/row_by_row.h"

enum { NEVER = -1 };

typedef struct {
    Metric metric;
    size_t width, memory;
    uint64_t seed;
    int calls; /* after which it is told to stop */

    uint64_t nodes;
    size_t length;
} Run;

static Run run;

static bool proceed(void *context) {
    int *calls = context;
    assert_int_not_equal(*calls, 0);
    return *calls == NEVER || --*calls > 0;
}

static void solve(const Position *start, Moves *moves) {
    int calls = run.calls;
    Search search = {.memory = run.memory, .proceed = proceed, .context = &calls};
    assert_int_equal(local_search_run(start, run.metric, run.width, run.seed, &search),
                     SEARCH_FOUND);
    *moves = search.moves;
    run.nodes = search.nodes;
    run.length = metric_length(run.metric, moves);
}

static void solve_row_by_row(const Position *start, Moves *moves) {
    assert_true(row_by_row(start, moves));
}

/* Solves the same shuffled board each time, and returns its Manhattan distance. */
static size_t solve_square(int side, Run how) {
    run = how;
    Board *goal = goal_board(GOAL_LAST, (Shape){side, side});
    Board *board = shuffled(goal, &(Random){7});
    size_t distance = manhattan(board, goal);
    check_solves(solve, board, goal);
    free(goal);
    return distance;
}

static void it_solves_every_tiny_position(void **state) {
    (void)state;
    for (Metric metric = 0; metric < METRICS; metric++) {
        run = (Run){.metric = metric, .width = 2, .calls = NEVER};
        check_every_position(solve, (Shape){2, 2});
        check_every_position(solve, (Shape){3, 2});
        check_every_position(solve, (Shape){2, 3});
    }
}

static void it_solves_any_shape_and_home(void **state) {
    (void)state;
    Random random = {3};
    const Shape extremes[] = {{2, 30}, {30, 2}, {30, 30}, {2, 100}, {100, 3}};
    for (Metric metric = 0; metric < METRICS; metric++) {
        for (size_t width = 1; width <= 9; width *= 3) {
            run = (Run){.metric = metric, .width = width, .seed = width, .calls = NEVER};
            check_random_shapes(solve, 50, 7, &random);
            check_random_shapes(solve, 5, 30, &random);
            for (size_t i = 0; i < sizeof extremes / sizeof *extremes; i++)
                check_shape(solve, extremes[i], &random);
        }
    }
}

static void width_buys_shorter_solutions(void **state) {
    (void)state;
    solve_square(20, (Run){.width = 4, .calls = NEVER});
    size_t narrow = run.length;
    size_t distance = solve_square(20, (Run){.width = 200, .calls = NEVER});
    assert_in_range(run.length, distance, 2 * distance);
    assert_true(run.length < narrow);
    assert_true(run.nodes > 200 * run.length);
}

static void it_favours_slides_when_they_count_once(void **state) {
    (void)state;
    size_t distance = solve_square(20, (Run){.metric = METRIC_MTM, .width = 30, .calls = NEVER});
    assert_true(run.length < distance);
}

static void it_beats_row_by_row_on_a_light_scramble(void **state) {
    (void)state;
    run = (Run){.width = 100, .calls = NEVER};
    Board *goal = goal_board(GOAL_LAST, (Shape){100, 100});
    Board *board = wander(goal, 200, &(uint64_t){1});
    size_t constructive = check_solves(solve_row_by_row, board_copy(board), goal);
    assert_true(2 * check_solves(solve, board, goal) < constructive);
    free(goal);
}

static void a_stopped_search_still_solves(void **state) {
    (void)state;
    solve_square(12, (Run){.width = 50, .calls = NEVER});
    uint64_t all = run.nodes;
    for (int calls = 1; calls <= 16; calls++) {
        solve_square(12, (Run){.width = 50, .calls = calls});
        assert_true(run.nodes < all);
    }
}

static void memory_limits_the_width(void **state) {
    (void)state;
    solve_square(8, (Run){.width = 100, .calls = NEVER});
    uint64_t nodes = run.nodes;
    solve_square(8, (Run){.width = SIZE_MAX, .memory = 50000, .calls = NEVER});
    assert_in_range(run.nodes, 1, nodes);
    solve_square(8, (Run){.width = SIZE_MAX, .memory = 1, .calls = NEVER});
    assert_int_equal(run.nodes, 0);
}

static void the_seed_decides(void **state) {
    (void)state;
    uint64_t nodes[3];
    for (uint64_t i = 0; i < 3; i++) {
        solve_square(12, (Run){.width = 10, .seed = i % 2, .calls = NEVER});
        nodes[i] = run.nodes;
    }
    assert_int_equal(nodes[0], nodes[2]);
    assert_int_not_equal(nodes[0], nodes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_solves_every_tiny_position),
        cmocka_unit_test(it_solves_any_shape_and_home),
        cmocka_unit_test(width_buys_shorter_solutions),
        cmocka_unit_test(it_favours_slides_when_they_count_once),
        cmocka_unit_test(it_beats_row_by_row_on_a_light_scramble),
        cmocka_unit_test(a_stopped_search_still_solves),
        cmocka_unit_test(memory_limits_the_width),
        cmocka_unit_test(the_seed_decides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
