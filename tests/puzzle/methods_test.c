/* The classroom's methods on defined puzzles, through the public calls. */
#include <string.h>

#include "loyd/puzzle.h"
#include "puzzle/notation/pattern_text.h"
#include "puzzle/opened.h"
#include "support/api_helpers.h"
#include "support/random_puzzle.h"

static loyd_result *solve(loyd_solver *solver, const loyd_puzzle *puzzle, const char *text) {
    loyd_position *position = loyd_position_new(text, NULL);
    loyd_result *result = loyd_puzzle_solve(solver, puzzle, position);
    loyd_position_free(position);
    return result;
}

typedef struct {
    const char *name;
    int factor; /* within which of the shortest it must be; 0 if none */
} Promise;

/* Returns whether it was solved. */
static bool check_answer(const loyd_result *result, Promise method, int distance) {
    assert_in_range(loyd_number(result, "lower_bound"), distance > 0, distance);
    if (loyd_result_status(result) == LOYD_LIMIT) {
        assert_non_null(strstr("nodes width", loyd_text(result, "reason")));
        return false;
    }
    assert_text(result, "status", "solved");
    int length = (int)loyd_number(result, "length");
    assert_in_range(length, distance, method.factor ? method.factor * distance : RANDOM_POSITIONS);
    assert_number(result, "optimal", length == loyd_number(result, "lower_bound"));
    if (method.factor == 1) assert_number(result, "optimal", true);
    return true;
}

static void each_keeps_its_promise_on_random_puzzles(void **state) {
    (void)state;
    static const Promise promises[] = {
        {"ida", 1},   {"bfs", 1},           {"iterative-deepening", 1},
        {"astar", 1}, {"bidirectional", 1}, {"weighted-astar", 2},
        {"dfs", 0},   {"best-first", 0},    {"beam", 0}};
    enum { SEEDS = 60, COUNT = sizeof promises / sizeof *promises };
    int solved[COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        Opened opened = open_puzzle(text, NULL, seed % 2);
        const Definition *definition = opened.definition;
        Reachable truth = reachable_find(definition, opened.move_set, definition->solved);
        loyd_puzzle *puzzle = loyd_puzzle_parse(text, strlen(text), NULL);
        loyd_solver *solver = solver_with(NULL, seed % 11 == 0 ? "tables"
                                                : seed % 5     ? "misplaced"
                                                               : "none");
        set_option(solver, "metric", seed % 2 ? "qtm" : "htm");
        set_option(solver, "max-nodes", "30000");
        Random random = {seed};
        for (int i = 0; i < COUNT; i++) {
            int index = (int)random_below(&random, (uint64_t)truth.count);
            char *position = position_print(definition, reachable_position(&truth, index));
            set_option(solver, "method", promises[i].name);
            set_option(solver, "plain", seed % 3 ? "true" : "false");
            loyd_result *result = solve(solver, puzzle, position);
            solved[i] += check_answer(result, promises[i], truth.distances[index]);
            loyd_result_free(result);
            free(position);
        }
        loyd_solver_free(solver);
        loyd_puzzle_free(puzzle);
        reachable_free(&truth);
        close_puzzle(opened);
    }
    for (int i = 0; i < COUNT; i++) assert_true(solved[i] > SEEDS / 2);
}

#define SWAP(name, pieces) "Move " name "\nROW\n" pieces "\nLOCK\n1 3 2\nEnd\n"

/* The key may not pass the lock's middle, and beyond it allows no swap. Too many positions can be
 * solved for the group to have listed them. */
#define LOCKED                                                                                     \
    "Set ROW 9 1\nSet LOCK 3 1\nSolved\nLOCK\n1 2 2\nEnd\nMove K\nLOCK\n2 1 3\nEnd\n" SWAP(        \
        "A", "2 1 3 4 5 6 7 8 9") SWAP("B", "9 8 7 6 5 4 3 2 1")                                   \
        SWAP("C", "1 9 8 7 6 5 4 3 2") "Illegal LOCK 2 1\n"

static void a_search_that_exhausts_the_positions_says_unsolvable(void **state) {
    (void)state;
    static const char *const names[] = {
        "bfs", "dfs", "iterative-deepening", "astar", "best-first", "bidirectional", "beam", "ida"};
    loyd_puzzle *puzzle = loyd_puzzle_parse(LOCKED, strlen(LOCKED), NULL);
    loyd_solver *solver = solver_with(NULL, "misplaced");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        set_option(solver, "method", names[i]);
        loyd_result *result = solve(solver, puzzle, "Scramble s\nLOCK\n2 2 1\nEnd");
        assert_text(result, "status", "unsolvable");
        assert_non_null(strstr(loyd_text(result, "explanation"), "complete search"));
        loyd_result_free(result);
    }
    loyd_solver_free(solver);
    loyd_puzzle_free(puzzle);
}

#define SCRAMBLE "R U F2 D' L B2 U' R2 F D L2 B' U2 R' D2 F'"

static void a_limit_leaves_only_what_the_search_found(void **state) {
    (void)state;
    static const char *const limits[][4] = {
        {"astar", "max-nodes", "1000", "nodes"}, {"dfs", "depth", "2", "depth"},
        {"bfs", "memory", "12M", "memory"},      {"bidirectional", "memory", "12M", "memory"},
        {"beam", "time", "0.001", "time"},       {"iterative-deepening", "time", "0", "time"}};
    loyd_puzzle *puzzle = loyd_puzzle_built_in("3x3x3");
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        loyd_solver *solver = solver_with(limits[i][0], "misplaced");
        set_option(solver, limits[i][1], limits[i][2]);
        loyd_result *result = solve(solver, puzzle, SCRAMBLE);
        assert_text(result, "status", "limit");
        assert_text(result, "reason", limits[i][3]);
        assert_false(loyd_has(result, "moves"));
        loyd_result_free(result);
        loyd_solver_free(solver);
    }
    loyd_puzzle_free(puzzle);
}

static void ida_stops_near_the_most_nodes(void **state) {
    (void)state;
    loyd_puzzle *puzzle = loyd_puzzle_built_in("3x3x3");
    for (int i = 0; i < 2; i++) {
        loyd_solver *solver = solver_with("ida", i ? "misplaced" : NULL);
        set_option(solver, "max-nodes", "50000");
        loyd_result *result = solve(solver, puzzle, SCRAMBLE);
        assert_text(result, "reason", "nodes");
        assert_in_range(loyd_number(result, "nodes"), 50000, 100000);
        assert_number(result, "length", 16);
        loyd_result_free(result);
        loyd_solver_free(solver);
    }
    loyd_puzzle_free(puzzle);
}

static void counts_depend_on_no_earlier_work(void **state) {
    (void)state;
    static const char *const scramble = "R U F2 D' L B2 U' R2 F D";
    static const char *const settings[][2] = {
        {"threads", "1"}, {"threads", "3"}, {"memory", "40M"}, {"portable", "true"}};
    loyd_puzzle *puzzle = loyd_puzzle_built_in("3x3x3");
    loyd_solver *solver = solver_with("astar", NULL);
    loyd_result *first = solve(solver, puzzle, scramble);
    assert_number(first, "optimal", true);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        set_option(solver, settings[i][0], settings[i][1]);
        set_option(solver, "method", "auto");
        loyd_result_free(solve(solver, puzzle, scramble));
        set_option(solver, "method", "astar");
        loyd_result *result = solve(solver, puzzle, scramble);
        assert_number(result, "nodes", loyd_number(first, "nodes"));
        loyd_result_free(result);
    }
    loyd_result_free(first);
    loyd_solver_free(solver);
    loyd_puzzle_free(puzzle);
}

static void a_solver_may_have_options_for_boards(void **state) {
    (void)state;
    loyd_puzzle *puzzle = loyd_puzzle_built_in("2x2x2");
    loyd_solver *solver = solver_with("astar", "manhattan");
    set_option(solver, "order", "ULRD");
    loyd_result *results[] = {solve(solver, puzzle, "R U"), loyd_puzzle_info(solver, puzzle), NULL};
    set_option(solver, "heuristic", "misplaced");
    results[2] = solve(solver, puzzle, "R U");
    assert_text(results[0], "code", "heuristic");
    assert_text(results[1], "status", "described");
    assert_text(results[2], "moves", "U' R'");
    for (int i = 0; i < 3; i++) loyd_result_free(results[i]);
    loyd_solver_free(solver);
    loyd_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_keeps_its_promise_on_random_puzzles),
        scratch_test(a_search_that_exhausts_the_positions_says_unsolvable),
        scratch_test(a_limit_leaves_only_what_the_search_found),
        scratch_test(ida_stops_near_the_most_nodes),
        scratch_test(counts_depend_on_no_earlier_work),
        scratch_test(a_solver_may_have_options_for_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
