/* The searches that count slides, against breadth-first search and published counts. */
#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/board/goal.h"
#include "tile/heuristic/mtm_bound.h"
#include "tile/heuristic/mtm_colourings.h"
#include "tile/solve/default_heuristics.h"

enum { WHOLE = 255, MOST_BOARDS = 200000, MOST_DEPTHS = 27 };

/* Boards at each distance from the usual goal, as found by lightln2/SlidingTilesSolver. The larger
 * shapes have only their first depths here. */
static const struct {
    Shape shape;
    int counts[MOST_DEPTHS];
} PUBLISHED[] = {
    {{2, 2}, {1, 2, 2, 2, 2, 2, 1}},
    {{3, 2}, {1, 3, 4, 6, 8, 12, 15, 18, 22, 30, 36, 45, 42, 30, 28, 24, 18, 9, 5, 3, 1}},
    {{4, 2}, {1,    4,    6,    12,   18,   36,   53,   96,   136, 232, 324, 544, 728,
              1064, 1366, 1928, 2321, 2780, 2884, 2436, 1825, 800, 368, 140, 50,  8}},
    {{3, 3}, {1,    4,     8,     16,    32,    64,    127,   244,   454,  856, 1576, 2854, 5117,
              8588, 13466, 19739, 26558, 31485, 30985, 23494, 11751, 3390, 589, 41,   1}},
    {{5, 2}, {1, 5, 8, 20, 32, 80, 127, 300, 458, 960, 1458, 3055, 4540}},
    {{4, 3}, {1, 5, 12, 30, 72, 180, 431, 1058, 2418, 5711}},
    {{5, 3}, {1, 6, 16, 48, 128, 384, 1023, 3036, 7796}},
    {{8, 2}, {1, 8, 14, 56, 98, 392, 685, 2688, 4552}},
    {{4, 4}, {1, 6, 18, 54, 162, 486, 1457, 4334, 12568}},
};

static Heuristic table_free(const Board *goal) {
    return heuristic_simple(goal->shape, goal->blank, TERM_MTM_BOUND);
}

/* On about `samples` of the boards, the farthest among them. */
static void check_lengths(const ReferenceBfs *truth, const Board *goal, Heuristic heuristic,
                          size_t samples) {
    Fixture fixture;
    fixture_start_with(&fixture, goal, &heuristic, 0, false);
    for (size_t back = 0; back < truth->count; back += 1 + truth->count / samples) {
        size_t i = truth->count - 1 - back;
        Board *board = reference_bfs_board(truth, i);
        assert_int_equal(fixture_solve(&fixture, board), truth->distances[i]);
        free(board);
    }
    fixture_end(&fixture);
}

static void lengths_agree_with_the_published_counts(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof PUBLISHED / sizeof *PUBLISHED; i++) {
        int depth = 0;
        while (PUBLISHED[i].counts[depth + 1]) depth++;
        Board *goal = goal_board(GOAL_LAST, PUBLISHED[i].shape);
        ReferenceBfs truth = reference_bfs_of_slides(goal, depth, MOST_BOARDS);
        int counts[MOST_DEPTHS] = {0};
        for (size_t j = 0; j < truth.count; j++) counts[truth.distances[j]]++;
        assert_memory_equal(counts, PUBLISHED[i].counts, sizeof counts);
        check_lengths(&truth, goal, table_free(goal), 8);
        check_lengths(&truth, goal, colourings_heuristic(goal->shape, goal->blank, 1e5), 300);
        reference_bfs_free(&truth);
        free(goal);
    }
}

/* The coarsest colours leave some tiles that no multi-tile table tells apart. */
static void every_home_of_small_shapes_is_solved_in_the_fewest_slides(void **state) {
    (void)state;
    static const Shape shapes[] = {{2, 2}, {3, 2}, {2, 3}, {2, 4}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        for (int home = 0; home < shape_cells(shapes[i]); home++) {
            Board *goal = goal_with_home(shapes[i], home);
            ReferenceBfs truth = reference_bfs_of_slides(goal, WHOLE, MOST_BOARDS);
            size_t samples = truth.count < 400 ? 400 : 3;
            check_lengths(&truth, goal, table_free(goal), samples);
            check_lengths(&truth, goal, colourings_heuristic(shapes[i], home, 0), samples);
            check_lengths(&truth, goal, colourings_heuristic(shapes[i], home, 4e3), 100);
            reference_bfs_free(&truth);
            free(goal);
        }
    }
}

static void the_bound_without_tables_never_overestimates(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_SNAIL, (Shape){3, 3});
    ReferenceBfs truth = reference_bfs_of_slides(goal, WHOLE, MOST_BOARDS);
    for (size_t i = 0; i < truth.count; i++) {
        Board *board = reference_bfs_board(&truth, i);
        Position *position = position_new(board, goal);
        MtmBound *mtm_bound = mtm_bound_new(position);
        assert_in_range(mtm_bound_value(mtm_bound), i > 0, truth.distances[i]);
        free(mtm_bound);
        free(position);
        free(board);
    }
    reference_bfs_free(&truth);
    free(goal);
}

static Board *slide_about(const Board *goal, int slides, uint64_t *seed) {
    Board *board = board_copy(goal);
    for (int slide = 0; slide < slides; slide++) {
        SlideAxis axis = axis_after(ROWS, slide);
        int lines = shape_lines(goal->shape, axis_across(axis));
        int from = shape_line(goal->shape, axis_across(axis), board->blank);
        *seed = *seed * 6364136223846793005 + 1442695040888963407;
        int to = (from + 1 + (int)(*seed >> 33) % (lines - 1)) % lines;
        for (int left = abs(to - from); left; left--)
            board_step(board, axis_direction(axis, to > from));
    }
    return board;
}

/* The two searches share no bound, and go deeper than breadth-first search can. */
static void the_searches_agree_on_every_shape(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int width = 2; width <= 8; width++) {
        for (int height = 2; width * height <= 16; height++) {
            Shape shape = {width, height};
            Board *goal = goal_with_home(shape, (3 * width + height) % shape_cells(shape));
            Heuristic plain = table_free(goal),
                      with_tables = colourings_heuristic(shape, goal->blank, 6e4);
            Fixture fixtures[2];
            fixture_start_with(&fixtures[0], goal, &plain, 0, false);
            fixture_start_with(&fixtures[1], goal, &with_tables, 0, false);
            for (int slides = 11; slides <= 14; slides++) {
                Board *board = slide_about(goal, slides, &seed);
                assert_int_equal(fixture_solve(&fixtures[0], board),
                                 fixture_solve(&fixtures[1], board));
                free(board);
            }
            fixture_end(&fixtures[0]);
            fixture_end(&fixtures[1]);
            free(goal);
        }
    }
}

static void shallow_boards_of_any_size_are_proven(void **state) {
    (void)state;
    static const Shape shapes[] = {{5, 5}, {30, 2}, {2, 100}, {17, 31}, {100, 100}};
    uint64_t seed = 2;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        Board *goal = goal_board(GOAL_SNAIL, shapes[i]);
        Heuristic levels[MAX_TABLE_LEVELS];
        assert_int_equal(default_mtm_heuristics(goal->shape, goal->blank, levels), 1);
        Fixture fixture;
        fixture_start_with(&fixture, goal, levels, 0, false);
        for (int slides = 1; slides <= 6; slides++) {
            Board *board = slide_about(goal, slides, &seed);
            assert_in_range(fixture_solve(&fixture, board), 1, slides);
            free(board);
        }
        fixture_end(&fixture);
        free(goal);
    }
}

static bool never(void *context) {
    (void)context;
    return false;
}

static void check_stages(const Board *goal, Heuristic heuristic, const Board *board, int length) {
    Fixture fixture;
    fixture_start_with(&fixture, goal, &heuristic, 0, false);
    Position *position = position_new(board, goal);
    Search search = {.proceed = never};
    assert_int_equal(engine_search(fixture.engine, NULL, position, &search), SEARCH_STOPPED);
    assert_in_range(search.lower_bound, 1, length - 1);
    search.proceed = search_to_the_end;
    for (search.ceiling = search.lower_bound; search.ceiling < length; search.ceiling++) {
        assert_int_equal(engine_search(fixture.engine, NULL, position, &search), SEARCH_EXHAUSTED);
        assert_int_equal(search.lower_bound, search.ceiling + 1);
        assert_int_equal(search.moves.count, 0);
    }
    search.memory = 1;
    assert_int_equal(engine_search(fixture.engine, NULL, position, &search), SEARCH_FULL);
    search.memory = 0;
    assert_int_equal(engine_search(fixture.engine, NULL, position, &search), SEARCH_FOUND);
    assert_int_equal(metric_length(METRIC_MTM, &search.moves), length);
    moves_free(&search.moves);
    free(position);
    fixture_end(&fixture);
}

static void a_search_stops_at_its_limits_and_goes_on_from_its_bound(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_LAST, (Shape){4, 2});
    ReferenceBfs truth = reference_bfs_of_slides(goal, WHOLE, MOST_BOARDS);
    Board *board = reference_bfs_board(&truth, truth.count - 1);
    check_stages(goal, table_free(goal), board, 25);
    check_stages(goal, colourings_heuristic(goal->shape, goal->blank, 0), board, 25);
    free(board);
    reference_bfs_free(&truth);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(lengths_agree_with_the_published_counts),
        scratch_test(every_home_of_small_shapes_is_solved_in_the_fewest_slides),
        scratch_test(the_bound_without_tables_never_overestimates),
        scratch_test(the_searches_agree_on_every_shape),
        scratch_test(shallow_boards_of_any_size_are_proven),
        scratch_test(a_search_stops_at_its_limits_and_goes_on_from_its_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
