/* The searches, against breadth-first search and against one another. */
#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/board/goal.h"

static void check_against_truth(const Board *goal, const char *heuristic, int pruning,
                                size_t stride) {
    ReferenceBfs truth = reference_bfs_of(goal, 1, 181440);
    Fixture fixture;
    fixture_start(&fixture, goal, heuristic, pruning, false);
    for (size_t i = 0; i < truth.count; i += stride) {
        Board *board = reference_bfs_board(&truth, truth.count - 1 - i);
        assert_int_equal(fixture_solve(&fixture, board), truth.distances[truth.count - 1 - i]);
        free(board);
    }
    fixture_end(&fixture);
    reference_bfs_free(&truth);
}

static void the_batched_search_finds_true_distances(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_LAST, (Shape){3, 3});
    check_against_truth(goal, "mirror(disjoint(1-3/4-8))", 14, 17);
    check_against_truth(goal, "disjoint(1,2/3,6/4,7/5,8)", 2, 211);
    free(goal);
    goal = goal_with_home((Shape){2, 4}, 2);
    check_against_truth(goal, "max(disjoint(1-4/5-7),disjoint(1,3,5/2,4,6,7))", 16, 3);
    free(goal);
}

static void kernel_any_finds_true_distances(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_SNAIL, (Shape){3, 3});
    check_against_truth(goal, "max(mirror(pattern(1-3,6)),disjoint(1,2/5,7,8))", 10, 499);
    check_against_truth(goal, "disjoint(1/2/3/4/5/6/7/8)", 10, 499);
    check_against_truth(goal, "pattern(1-8)", 4, 499);
    free(goal);
    goal = goal_with_home((Shape){2, 4}, 2);
    check_against_truth(goal, "disjoint(2,5)", 12, 499);
    free(goal);
}

static void kernel_any_takes_nine_tiles_and_large_boards(void **state) {
    (void)state;
    static const struct {
        Shape shape;
        const char *heuristic;
    } cases[] = {{{2, 5}, "disjoint(1-9)"}, {{7, 6}, "disjoint(27,28/33-35/40,41/26,32/38,39)"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Board *goal = goal_board(GOAL_LAST, cases[i].shape);
        Fixture batched;
        Fixture plain;
        fixture_start(&batched, goal, cases[i].heuristic, 6, false);
        fixture_start(&plain, goal, "linear-conflict", 0, false);
        assert_non_null(batched.engine->kernel);
        uint64_t seed = 11;
        for (int steps = 0; steps < (i ? 14 : 40); steps++) {
            Board *board = wander(goal, steps, &seed);
            assert_int_equal(fixture_solve(&batched, board), fixture_solve(&plain, board));
            free(board);
        }
        fixture_end(&batched);
        fixture_end(&plain);
        free(goal);
    }
}

static void plain_ida_finds_true_distances(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_SNAIL, (Shape){3, 3});
    check_against_truth(goal, "linear-conflict", 0, 499);
    check_against_truth(goal, "manhattan", 10, 499);
    check_against_truth(goal, "max(manhattan,disjoint(1-4/6,7))", 10, 997);
    free(goal);
}

/* Each way to run the kernel must give the lengths of plain IDA* over other tables. */
static void the_kernels_agree(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_LAST, (Shape){4, 4});
    Fixture fast;
    Fixture portable;
    Fixture cramped;
    Fixture plain;
    fixture_start(&fast, goal, "6-6-3", 10, false);
    fixture_start(&portable, goal, "6-6-3", 10, true);
    fixture_start(&cramped, goal, "6-6-3", 10, false);
    fixture_start(&plain, goal, "max(5-5-5,manhattan)", 6, false);
    assert_non_null(fast.engine->kernel);
    assert_null(plain.engine->kernel);
    cramped.workspace.frontier_bytes = MIN_FRONTIER_BYTES;
    uint64_t seed = 7;
    for (int i = 0; i < 30; i++) {
        Board *board = wander(goal, i < 15 ? 45 : 1000 + i, &seed);
        int length = fixture_solve(&fast, board);
        assert_int_equal(fixture_solve(&portable, board), length);
        assert_int_equal(fixture_solve(&cramped, board), length);
        if (i < 15) assert_int_equal(fixture_solve(&plain, board), length);
        free(board);
    }
    assert_int_equal(portable.nodes, fast.nodes);
    assert_true(cramped.nodes != fast.nodes); /* so some frontier did overflow */
    fixture_end(&fast);
    fixture_end(&portable);
    fixture_end(&cramped);
    fixture_end(&plain);
    free(goal);
}

static void check_root(const Engine *engine, const Board *board, const Board *goal) {
    Position *position = position_new(board, goal);
    int distances[NODE_LOOKUPS * NODE_GROUPS];
    _Alignas(max_align_t) uint8_t node[MAX_NODE_BYTES];
    assert_int_equal(engine->kernel->root(engine->kernel, position, node),
                     estimator_start(&engine->estimator, position, distances));
    NodeParts parts = {0};
    engine->kernel->unpack(engine->kernel, node, &parts);
    const int *distance = distances;
    for (int v = 0; v < engine->estimator.heuristic.term_count; v++) {
        const Term *term = &engine->estimator.heuristic.terms[v];
        assert_int_equal(parts.estimates[v], term_value(term, distance));
        for (int group = 0; group < term->group_count; group++)
            assert_int_equal(parts.groups[v][group].phase, *distance++ % 4);
    }
    free(position);
}

/* With one look-up and two, one to four groups of one to eight tiles, and boards that are turned.
 */
static void the_loops_for_a_word_generate_the_same_nodes(void **state) {
    (void)state;
    static const struct {
        Shape shape;
        StandardGoal goal;
        const char *heuristic;
    } cases[] = {
        {{2, 2}, GOAL_LAST, "disjoint(1-3)"},
        {{3, 3}, GOAL_SNAIL, "disjoint(1-8)"},
        {{3, 3}, GOAL_FIRST, "max(disjoint(1/2-8),disjoint(1,2/3,4/5,6/7,8))"},
        {{2, 5}, GOAL_FIRST, "max(disjoint(1-4/5-9),disjoint(1-3/4-9))"},
        {{4, 4}, GOAL_SNAIL, "disjoint(1-4/5-8/9-12/13-15)"},
    };
    uint64_t seed = 11;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Board *goal = goal_board(cases[i].goal, cases[i].shape);
        Fixture fast;
        Fixture portable;
        fixture_start(&fast, goal, cases[i].heuristic, 6, false);
        fixture_start(&portable, goal, cases[i].heuristic, 6, true);
        for (int steps = 0; steps < 120; steps += 3) {
            Board *board = wander(goal, steps, &seed);
            check_root(fast.engine, board, goal);
            assert_int_equal(fixture_solve(&fast, board), fixture_solve(&portable, board));
            assert_int_equal(fast.nodes, portable.nodes);
            free(board);
        }
        fixture_end(&fast);
        fixture_end(&portable);
        free(goal);
    }
}

/* Many random 6x2 boards need more moves than a packed path holds. */
static void solutions_may_outrun_a_packed_path(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_LAST, (Shape){6, 2});
    Fixture batched;
    Fixture plain;
    fixture_start(&batched, goal, "disjoint(1-3,7-9/4-6,10,11)", 12, false);
    fixture_start(&plain, goal, "max(disjoint(1-4,7-10/5,6,11),none)", 12, false);
    uint64_t seed = 3;
    int long_ones = 0;
    for (int i = 0; i < 40; i++) {
        Board *board = wander(goal, 2000 + i, &seed);
        int length = fixture_solve(&batched, board);
        if (length > PACKED_PATH_MOVES && long_ones++ < 3)
            assert_int_equal(fixture_solve(&plain, board), length);
        free(board);
    }
    assert_true(long_ones > 0);
    fixture_end(&batched);
    fixture_end(&plain);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_batched_search_finds_true_distances),
        scratch_test(kernel_any_finds_true_distances),
        scratch_test(kernel_any_takes_nine_tiles_and_large_boards),
        scratch_test(plain_ida_finds_true_distances),
        scratch_test(the_kernels_agree),
        scratch_test(the_loops_for_a_word_generate_the_same_nodes),
        scratch_test(solutions_may_outrun_a_packed_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
