#include <math.h>
#include <stdlib.h>

#include "os/random.h"
#include "support/api_helpers.h"
#include "support/exact_distances.h"
#include "support/reference_bfs.h"
#include "tile/board/goal.h"
#include "tile/notation/move_text.h"
#include "tile/notation/print.h"
#include "tile/path/remove_cycles.h"
#include "tile/play/shorten.h"

static loyd_result *review(loyd_solver *solver, const char *board, const char *moves) {
    loyd_board *parsed = loyd_board_parse(solver, board);
    loyd_result *result = loyd_review(solver, parsed, moves);
    loyd_board_free(parsed);
    return result;
}

/* Reviews moves that are legal, and checks that the shortened ones end where they do. */
static loyd_result *review_moves(loyd_solver *solver, const Board *start, const Moves *moves) {
    char *board = print_board(start);
    char *text = print_moves(moves, start, NOTATION_BLANK);
    loyd_result *result = review(solver, board, text);
    Board *end = board_copy(start);
    assert_true(play_letters(end, loyd_text(result, "shortened")));
    char *reached = print_board(end);
    assert_text(result, "end", reached);
    assert_true(loyd_number(result, "shortened_length") <= loyd_number(result, "length"));
    free(reached);
    free(end);
    free(text);
    free(board);
    return result;
}

/* Moves the board at random. One step in `back` may undo the last. */
static Moves stray(Board *board, size_t steps, uint64_t back, Random *random) {
    Moves moves = {0};
    while (moves.count < steps) {
        Direction direction = (Direction)random_below(random, DIRECTIONS);
        bool undoes = moves.count && moves.steps[moves.count - 1] == opposite(direction);
        if ((!undoes || !random_below(random, back)) && board_step(board, direction))
            assert_true(moves_add(&moves, direction));
    }
    return moves;
}

static void check_mistakes(const ExactDistances *exact, const Board *start, const Moves *moves,
                           const loyd_result *result) {
    Board *board = board_copy(start);
    size_t mistakes = 0;
    for (size_t step = 0, move = 1; step < moves->count; move++) {
        int before = exact_distance_of(exact, board);
        assert_number(loyd_item(result, "distances", move - 1), NULL, before);
        for (size_t left = metric_stride(exact->metric, moves, step); left; left--)
            board_step(board, moves->steps[step++]);
        if (exact_distance_of(exact, board) >= before)
            assert_number(loyd_item(result, "mistakes", mistakes++), NULL, move);
    }
    assert_int_equal(loyd_count(result, "mistakes"), mistakes);
    assert_number(result, "complete", true);
    free(board);
}

static void check_review(const ExactDistances *exact, loyd_solver *solver, const Board *start,
                         const Moves *moves, int shortest) {
    loyd_result *result = review_moves(solver, start, moves);
    check_mistakes(exact, start, moves, result);
    assert_number(result, "shortened_length", shortest);
    assert_number(result, "shortened_optimal", true);
    loyd_result_free(result);
}

/* Each walk is reviewed as it leaves the goal, and then as a solve. */
static void check_space(Board *goal, Metric metric, const char *threads) {
    ExactDistances exact = exact_distances_of(goal, metric);
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "metric", metric_name(metric));
    set_option(solver, "threads", threads);
    set_option(solver, "show", "true");
    set_goal_board(solver, goal);
    Random random = {6};
    for (size_t i = 0; i < 10; i++) {
        Board *board = board_copy(goal);
        Moves moves = stray(board, i * i, 4, &random);
        int distance = exact_distance_of(&exact, board);
        check_review(&exact, solver, goal, &moves, distance);
        moves_reverse(&moves);
        check_review(&exact, solver, board, &moves, distance);
        moves_free(&moves);
        free(board);
    }
    loyd_solver_free(solver);
    exact_distances_free(&exact);
}

static void reviews_agree_with_breadth_first_search(void **state) {
    (void)state;
    for (Metric metric = 0; metric < METRICS; metric++) {
        check_space(goal_board(GOAL_LAST, (Shape){2, 2}), metric, "2");
        for (int home = 0; home < 6; home++)
            check_space(goal_with_home((Shape){3, 2}, home), metric, home % 2 ? "1" : "3");
        check_space(goal_board(GOAL_FIRST, (Shape){4, 2}), metric, "2");
        check_space(goal_board(GOAL_LAST, (Shape){3, 3}), metric, "2");
    }
}

static void the_legal_moves_before_an_illegal_one_are_reviewed(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_result *result = review(solver, "1 2 3/4 5 6/0 7 8", "UDRDR");
    assert_int_equal(loyd_result_status(result), LOYD_NO);
    assert_number(result, "illegal_move", 4);
    assert_text(result, "shortened", "R");
    assert_int_equal(loyd_count(result, "mistakes"), 1);
    assert_number(loyd_item(result, "mistakes", 0), NULL, 1);
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static void an_unsolvable_board_is_shortened_but_not_analysed(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_result *result = review(solver, "2 1/3 0", "ULDRULDR");
    assert_text(result, "status", "unsolved");
    assert_text(result, "shortened", "LURD");
    assert_int_equal(loyd_count(result, "mistakes"), 0);
    assert_number(result, "complete", false);
    assert_true(loyd_has(result, "explanation"));
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static void bad_moves_are_errors(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    const char *bad[] = {NULL, "RXD"};
    for (int i = 0; i < 2; i++) {
        loyd_result *result = review(solver, LECTURE, bad[i]);
        assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
        assert_text(result, "code", "moves");
        loyd_result_free(result);
    }
    loyd_solver_free(solver);
}

/* Three turns around a square put its tiles back. */
static void loops_go_even_with_no_time(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "time", "0.000000001");
    loyd_result *result = review(solver, LECTURE, "LRULDRULDRULDRDRUDD");
    assert_text(result, "status", "solved");
    assert_text(result, "shortened", "DRD");
    assert_number(result, "complete", false);
    loyd_result_free(result);
    loyd_solver_free(solver);
}

/* With room for one step there is no loop to see, and with room for hundreds few are missed. */
static void loops_go_a_span_at_a_time_in_little_memory(void **state) {
    (void)state;
    static const size_t memories[] = {0, 200, 8000, SIZE_MAX};
    size_t longer = SIZE_MAX;
    for (size_t i = 0; i < sizeof memories / sizeof *memories; i++) {
        Random random = {7};
        Board *board = goal_board(GOAL_LAST, (Shape){3, 2});
        Board *goal = board_copy(board);
        Moves moves = stray(board, 3000, 20, &random);
        moves_reverse(&moves);
        size_t count = moves.count;
        assert_true(remove_cycles(&moves, board, memories[i]));
        assert_true(i ? moves.count < longer : moves.count == count);
        assert_int_equal(moves_play(&moves, board), moves.count);
        assert_true(board_equal(board, goal));
        longer = moves.count;
        moves_free(&moves);
        free(board);
        free(goal);
    }
}

typedef struct {
    const Moves *moves;
    Metric metric;
    size_t loopless;
} ShorteningTarget;

static bool is_unmet(void *context, const Event *event) {
    (void)event;
    const ShorteningTarget *target = context;
    return metric_length(target->metric, target->moves) >= target->loopless;
}

/* With no deadline: it is interrupted once windows have gained something. */
static void check_windows(const Board *start, Moves *moves, Metric metric) {
    assert_true(remove_cycles(moves, start, SIZE_MAX));
    ShorteningTarget target = {moves, metric, metric_length(metric, moves)};
    Monitor monitor;
    monitor_init(&monitor, is_unmet, &target);
    ResourceOptions options = {.tables = "tables", .threads = 3};
    Resources *resources = resources_new(&options);
    Instance instance = {.entry = &(Entry){0}, .board = start, .metric = metric};
    QueryRunner runner;
    query_runner_open(&runner, resources, &methods[METHOD_AUTO], NULL, &instance, &monitor,
                      INFINITY);
    assert_false(shorten(&runner, NULL, moves));
    assert_null(query_runner_close(&runner, NULL));
    assert_true(metric_length(metric, moves) < target.loopless);
    resources_free(resources);
}

static void windows_shorten_long_solves_of_any_shape(void **state) {
    (void)state;
    const Shape shapes[] = {{5, 5}, {2, 30}, {30, 3}, {12, 9}};
    Random random = {6};
    for (size_t i = 0; i < METRICS * sizeof shapes / sizeof *shapes; i++) {
        Metric metric = (Metric)(i % METRICS);
        Board *board = goal_board(GOAL_LAST, shapes[i / METRICS]);
        Moves moves = stray(board, 1500, 20, &random);
        moves_reverse(&moves);
        check_windows(board, &moves, metric);

        loyd_solver *solver = solver_with(NULL, NULL);
        set_option(solver, "metric", metric_name(metric));
        set_option(solver, "time", "0.05");
        loyd_result *result = review_moves(solver, board, &moves);
        assert_text(result, "status", "solved");
        assert_number(result, "shortened_optimal", false);
        loyd_result_free(result);
        loyd_solver_free(solver);
        moves_free(&moves);
        free(board);
    }
}

static void a_shallow_solve_of_a_large_board_is_analysed_whole(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "optimal", "true");
    Board *board = goal_board(GOAL_LAST, (Shape){100, 100});
    assert_true(play_letters(board, "LLUU"));
    char *text = print_board(board);
    loyd_result *result = review(solver, text, "DLRDRR");
    assert_text(result, "shortened", "DDRR");
    assert_number(result, "shortened_optimal", true);
    assert_int_equal(loyd_count(result, "mistakes"), 1);
    assert_number(loyd_item(result, "mistakes", 0), NULL, 2);
    assert_number(result, "complete", true);
    loyd_result_free(result);
    free(text);
    free(board);
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reviews_agree_with_breadth_first_search),
        scratch_test(the_legal_moves_before_an_illegal_one_are_reviewed),
        scratch_test(an_unsolvable_board_is_shortened_but_not_analysed),
        scratch_test(bad_moves_are_errors),
        scratch_test(loops_go_even_with_no_time),
        scratch_test(loops_go_a_span_at_a_time_in_little_memory),
        scratch_test(windows_shorten_long_solves_of_any_shape),
        scratch_test(a_shallow_solve_of_a_large_board_is_analysed_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
