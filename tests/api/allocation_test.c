/* Fails each allocation of a call in turn. The call must say so or do without, and leak nothing.
 * Also counts the bytes that calls hold, against their cap. The linker sends the library's
 * allocations here. */
#include <malloc.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "loyd/cube.h"
#include "loyd/puzzle.h"
#include "puzzle/notation/definition_reader.h"
#include "puzzle/notation/goal_reader.h"
#include "puzzle/notation/move_line.h"
#include "puzzle/notation/pattern_text.h"
#include "puzzle/notation/position_reader.h"
#include "support/api_helpers.h"
#include "support/digraph.h"
#include "support/toy_puzzle.h"
#include "support/wheels.h"
#include "tile/board/goal.h"
#include "tile/large/portfolio.h"
#include "tile/notation/entry.h"

static atomic_long countdown; /* the allocation that brings it to 0 fails */
static atomic_long live;
static atomic_long held, peak; /* bytes */

static bool refused(void) {
    return --countdown == 0;
}

static void *hold(void *memory, size_t size) {
    if (!memory) return NULL;
    live++;
    long now = atomic_fetch_add(&held, (long)size) + (long)size;
    for (long seen = peak; now > seen && !atomic_compare_exchange_weak(&peak, &seen, now);)
        continue;
    return memory;
}

static void let_go(const void *memory, size_t size) {
    if (!memory) return;
    live--;
    held -= (long)size;
}

static void *counted(void *memory) {
    return hold(memory, malloc_usable_size(memory));
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
 */
#define WRAP(type, name, parameters)                                                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters

WRAP(void *, malloc, (size_t size)) {
    return refused() ? NULL : counted(__real_malloc(size));
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return refused() ? NULL : counted(__real_calloc(count, size));
}

WRAP(void *, realloc, (void *memory, size_t size)) {
    if (refused()) return NULL;
    let_go(memory, malloc_usable_size(memory));
    return counted(__real_realloc(memory, size));
}

WRAP(char *, strdup, (const char *text)) {
    return refused() ? NULL : counted(__real_strdup(text));
}

WRAP(void *, pages_alloc, (size_t bytes)) {
    return refused() ? NULL : hold(__real_pages_alloc(bytes), bytes);
}

WRAP(void, free, (void *memory)) {
    let_go(memory, malloc_usable_size(memory));
    __real_free(memory);
}

WRAP(void, pages_free, (void *pages, size_t bytes)) {
    let_go(pages, bytes);
    __real_pages_free(pages, bytes);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses) */

typedef struct {
    Asker *ask;
    const char *board;
    const char *field;      /* its value must come out right, if there is an answer */
    const char *options[8]; /* names and values */
} Case;

#define NEAR "4 1 3/7 2 6/0 5 8"
#define FAR "8 6 7/2 5 4/3 0 1"
#define LARGE "3 13 16 25 2 26 6/10 27 22 5 19 8 21/12 23 4 9 17 20 11/14 1 18 24 0 7 15"

static loyd_result *verify(loyd_solver *solver, const loyd_board *board) {
    return loyd_verify(solver, board, "RLUURDDR");
}

static loyd_result *review(loyd_solver *solver, const loyd_board *board) {
    return loyd_review(solver, board, "RLUURDDR");
}

static loyd_result *scramble(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    return loyd_scramble(solver);
}

static loyd_result *compare(loyd_solver *solver, const loyd_board *board) {
    return loyd_compare(solver, (loyd_board *const *)&board, 1);
}

static loyd_result *distances(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    int lengths[2];
    loyd_result *result = loyd_distances(solver, 2, 2, (int[]){1, 2, 0, 3, 0, 3, 2, 1}, 2, lengths);
    assert_true(loyd_result_status(result) != LOYD_OK || (lengths[0] == 1 && lengths[1] == 6));
    return result;
}

static loyd_result *label(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    int lengths[2];
    bool best[2][4], solvable[2];
    loyd_result *result =
        loyd_label(solver, 2, 2, (int[]){2, 1, 0, 3, 0, 3, 2, 1}, 2, lengths, best[0], solvable);
    assert_int_equal(best[1][1] + best[1][3], lengths[1] < 0 ? 0 : lengths[1] == 6 ? 2 : 1);
    assert_true(loyd_result_status(result) != LOYD_OK || (lengths[1] > 0 && !solvable[0]));
    return result;
}

/* Three boards repay the trees of so small a table. */
static loyd_result *estimates(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    int values[3];
    loyd_result *result =
        loyd_estimates(solver, 2, 2, (int[]){1, 2, 0, 3, 0, 3, 2, 1, 1, 2, 3, 0}, 3, values);
    assert_true(loyd_result_status(result) != LOYD_OK || (values[1] > 0 && values[2] == 0));
    return result;
}

/* Called directly, as a solver gets this far only if the clock lets it. */
static loyd_result *improve_once(loyd_solver *solver, const loyd_board *board) {
    Board *goal = board && board->board ? goal_board(GOAL_LAST, board->board->shape) : NULL;
    Position *position = goal ? position_new(board->board, goal) : NULL;
    Search search = {.proceed = search_to_the_end};
    BeamLimits limits = {METRIC_STM, .seconds = 0.01, .threads = 2};
    bool done = position && portfolio_search(position, limits, &(PortfolioStats){0}, &search);
    assert_true(done ? search.best.count > 0 : countdown <= 0);
    moves_free(&search.best);
    free(position);
    free(goal);
    return loyd_check(solver, board);
}

static bool ignore(void *context, const loyd_result *result) {
    (void)context, (void)result;
    return true;
}

/* These have no result of their own, so another call's stands in. */
static loyd_result *manage_tables(loyd_solver *solver, const loyd_board *board) {
    const loyd_status statuses[] = {
        loyd_table_build(solver, ignore, NULL), loyd_table_list(solver, ignore, NULL),
        loyd_table_verify(solver, ignore, NULL), loyd_table_remove(solver, NULL, ignore, NULL)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        assert_true(statuses[i] == LOYD_OK || (statuses[i] == LOYD_FAILED && countdown <= 0));
    return loyd_check(solver, board);
}

static void same_vertex(void *context, const void *state, void *pattern) {
    (void)context;
    memcpy(pattern, state, 1);
}

/* Builds a database, and then searches with it: by IDA* if `goals` is 0. */
static loyd_result *search_graph(loyd_solver *solver, size_t goals) {
    Digraph graph;
    digraph_make(&graph, 1, 9, 10);
    uint8_t patterns[VERTICES], count = 0, start = 0;
    for (int v = 0; v < VERTICES; v++)
        if (graph.goal[v]) patterns[count++] = (uint8_t)v;
    loyd_problem *problem = digraph_problem(&graph);
    loyd_database *database = loyd_database_new(1, same_vertex, digraph_predecessors, &graph);
    loyd_add_database(problem, database);
    loyd_result *result = loyd_database_build(solver, database, patterns, count);
    if (loyd_result_status(result) == LOYD_OK) {
        loyd_result_free(result);
        result = goals ? loyd_branch_and_bound(solver, problem, &start, goals)
                       : loyd_ida_star(solver, problem, &start);
    }
    loyd_problem_free(problem);
    loyd_database_free(database);
    return result;
}

static loyd_result *best_goals(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    return search_graph(solver, 6);
}

static loyd_result *ida_star(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    return search_graph(solver, 0);
}

static double no_estimate(void *context, const void *state) {
    (void)context, (void)state;
    return 0;
}

static loyd_result *by_method(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    Digraph graph;
    digraph_make(&graph, 1, 9, 10);
    uint8_t goals[VERTICES], count = 0, start = 0;
    for (int v = 0; v < VERTICES; v++)
        if (graph.goal[v]) goals[count++] = (uint8_t)v;
    loyd_problem *problem = digraph_problem(&graph);
    loyd_add_real_estimate(problem, no_estimate, NULL);
    loyd_set_backward(problem, digraph_predecessors, goals, count);
    loyd_result *result = loyd_search(solver, problem, &start);
    loyd_problem_free(problem);
    return result;
}

static bool no_estimates(void *context, int width, int height, const int *tiles, size_t count,
                         double *estimates) {
    (void)context, (void)width, (void)height, (void)tiles;
    for (size_t i = 0; i < count; i++) estimates[i] = 0;
    return true;
}

static loyd_result *with_own_heuristic(loyd_solver *solver, const loyd_board *board) {
    loyd_use_heuristic(solver, no_estimates, NULL, true);
    return loyd_solve(solver, board);
}

static loyd_result *verify_cube(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    return loyd_cube_verify(solver, "{\"scramble\": [\"R\", \"U\\u0027\"], \"moves\": \"U\"}", NULL,
                            NULL);
}

static loyd_result *list_crosses(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    return loyd_cube_solve(solver, "{\"cube\": \"M U\", \"goal\": \"cross\"}", NULL);
}

typedef loyd_result *PuzzleAsker(loyd_solver *solver, const loyd_puzzle *puzzle);

static loyd_result *ask_wheels(PuzzleAsker *asker, loyd_solver *solver) {
    loyd_puzzle *puzzle = loyd_puzzle_parse(WHEELS, strlen(WHEELS), NULL);
    loyd_result *result = asker(solver, puzzle);
    loyd_puzzle_free(puzzle);
    return result;
}

/* Scrambles, solves and verifies, each with the text of the last. */
static loyd_result *play_puzzle(loyd_solver *solver, const loyd_puzzle *puzzle) {
    loyd_result *result = loyd_puzzle_scramble(solver, puzzle);
    if (loyd_result_status(result) != LOYD_OK) return result;
    const char *scramble = loyd_text(result, "scramble");
    loyd_position_reader *reader = loyd_position_reader_new("input");
    if (reader) loyd_position_reader_feed(reader, scramble, strlen(scramble), LOYD_STREAM_END);
    loyd_position *position = reader ? loyd_position_reader_next(reader) : NULL;
    loyd_position_reader_free(reader);
    loyd_result_free(result);
    result = loyd_puzzle_solve(solver, puzzle, position);
    if (loyd_result_status(result) == LOYD_OK) {
        loyd_result *solved = result;
        result = loyd_puzzle_verify(solver, puzzle, position, loyd_text(solved, "moves"));
        loyd_result_free(solved);
    }
    loyd_position_free(position);
    return result;
}

static loyd_result *play_wheels(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    return ask_wheels(play_puzzle, solver);
}

static loyd_result *describe_wheels(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    return ask_wheels(loyd_puzzle_info, solver);
}

static loyd_result *count_wheels(loyd_solver *solver, const loyd_board *board) {
    (void)board;
    return ask_wheels(loyd_puzzle_depths, solver);
}

static const Case cases[] = {
    {loyd_solve, FAR, "length", {"show", "true"}},
    {loyd_solve, "[[1, 2, 3], [4, 5, 6], [8, 7, 0]]", "explanation", {NULL}},
    {loyd_solve, "1 2 3\n4 5 5\n7 8 0\n", "code", {NULL}},
    {loyd_solve,
     "{\"board\": \"0 3/2 1\", \"goal\": \"1 2/3 0\", \"moves\": \"R\"}",
     "length",
     {"all", "true"}},
    {loyd_check, "Goal: first\n2 x 2\nscramble: R D", "board", {NULL}},
    {loyd_check, "Start\n# 1\n2 3\nGoal\n[[1, 2], [3, 0]]", "goal", {NULL}},
    {loyd_check, "id,board,goal\n1,\"[1,2,\"\"\u25A1\"\",3]\",snail", "goal", {NULL}},
    {loyd_check, "<tr><td>1<td>2<tr><td>3<td></table>", "board", {NULL}},
    {loyd_check, "{\"\\u0067oal\": [0,1,2,3], \"all\": [\"1 2/0 3\"]}", "goal", {NULL}},
    {loyd_solve, "A \"B\" A\nC _ D", "end", {"goal", "ABA C*_", "costs", "A:2", "show", "true"}},
    {loyd_check, "R", "board", {"goal", "[[1, 1], [2, 0]]", "notation", "tile"}},
    {loyd_check, "{\"board\": \"1 2/0 3\", \"goal\": \"row\"}", "goal", {"metric", "heavy"}},
    {loyd_solve,
     "{\"board\": \"AB/_C\", \"goal\": \"AB/C_\", \"costs\": {\"C\": 2}}",
     "moves",
     {"notation", "numbers"}},
    {verify_cube, NEAR, "end", {NULL}},
    {list_crosses, NEAR, "solutions", {"generators", "M,U", "all", "true", "optimal", "true"}},
    {loyd_solve, FAR, "length", {"heuristic", "max(disjoint(1-4/5-8),walking-distance)"}},
    {loyd_solve, NEAR, "length", {"method", "branch-and-bound", "goal", "1 2 3 4 5 6 7 8 0"}},
    {loyd_solve, NEAR, "length", {"metric", "mtm", "notation", "numbers"}},
    {loyd_solve, NEAR, "length", {"checkpoint", "saved"}},
    {loyd_solve, LARGE, "status", {"time", "0"}},
    {improve_once, LARGE, "status", {NULL}},
    {loyd_hint, NEAR, "best", {NULL}},
    {loyd_check, FAR, "per_tile", {NULL}},
    {loyd_explain, NEAR, "steps", {"steps", "3"}},
    {loyd_explain, NEAR, "steps", {"method", "ida", "steps", "3"}},
    {loyd_explain, NEAR, "steps", {"method", "greedy", "steps", "3"}},
    {loyd_explain, LECTURE, "steps", {"method", "fringe"}},
    {loyd_explain, NEAR, "steps", {"metric", "heavy", "method", "ida", "steps", "3"}},
    {loyd_solve, NEAR, "status", {"goal", "row", "method", "greedy"}},
    {loyd_estimate, NEAR, "parts", {"goal", "row", "heuristic", "tables"}},
    {loyd_estimate, FAR, "value", {"heuristic", "mirror(pattern(1,2))"}},
    {verify, NEAR, "end", {NULL}},
    {review, NEAR, "mistakes", {NULL}},
    {review, NEAR, "stages", {"stages", "row,last"}},
    {review, NEAR, "mistakes", {"goal", "first", "costs", "1:2"}},
    {loyd_hint, NEAR, "best", {"goal", "* * */* * */0 * *"}},
    {scramble, NEAR, "board", {"goal", "A A/B _", "seed", "1", "distance", "3"}},
    {scramble, NEAR, "board", {"size", "3x2", "seed", "1", "distance", "9"}},
    {scramble, NEAR, "board", {"seed", "1", "distance", "5"}},
    {compare, NEAR, "solved", {"heuristic", "manhattan"}},
    {distances, NEAR, "status", {NULL}},
    {label, NEAR, "status", {NULL}},
    {label, NEAR, "status", {"goal", "1 2/* *"}},
    {estimates, NEAR, "status", {"heuristic", "disjoint(1,2/3)"}},
    {estimates, NEAR, "status", {"metric", "heavy"}},
    {best_goals, NEAR, "goals", {NULL}},
    {ida_star, NEAR, "cost", {NULL}},
    {by_method, NEAR, "cost", {"method", "astar", "batch", "3"}},
    {by_method, NEAR, "cost", {"method", "bfs"}},
    {by_method, NEAR, "cost", {"method", "dfs"}},
    {by_method, NEAR, "cost", {"method", "iterative-deepening"}},
    {by_method, NEAR, "cost", {"method", "bidirectional"}},
    {by_method, NEAR, "cost", {"method", "beam"}},
    {loyd_solve, NEAR, "nodes", {"plain", "true"}},
    {loyd_solve, NEAR, "nodes", {"method", "dfs", "depth", "6"}},
    {loyd_solve, NEAR, "nodes", {"method", "bfs"}},
    {loyd_solve, NEAR, "nodes", {"method", "iterative-deepening"}},
    {loyd_solve, NEAR, "nodes", {"method", "weighted-astar"}},
    {loyd_solve, NEAR, "nodes", {"method", "best-first"}},
    {loyd_solve, NEAR, "nodes", {"method", "bidirectional"}},
    {loyd_solve, NEAR, "nodes", {"method", "beam"}},
    {loyd_solve, NEAR, "nodes", {"method", "bidirectional", "goal", "fringe"}},
    {loyd_explain, NEAR, "steps", {"method", "bidirectional", "steps", "3"}},
    {loyd_explain, NEAR, "steps", {"method", "iterative-deepening", "steps", "3"}},
    {with_own_heuristic, NEAR, "nodes", {NULL}},
    {with_own_heuristic, NEAR, "nodes", {"method", "beam"}},
    {play_wheels, NEAR, "length", {"seed", "1", "all", "true"}},
    {play_wheels, NEAR, "length", {"seed", "1", "method", "astar", "heuristic", "misplaced"}},
    {play_wheels, NEAR, "length", {"seed", "1", "method", "bidirectional"}},
    {describe_wheels, NEAR, "positions", {"goal", WHEELS_SWAPPED, "generators", "L2,R"}},
    {count_wheels, NEAR, "status", {NULL}},
    {manage_tables, NEAR, "status", {"size", "3x2", "heuristic", "disjoint(1,2)", "tables", "few"}},
};

static bool set_options(loyd_solver *solver, const Case *test) {
    bool set = loyd_set(solver, "tables", "tables") == LOYD_OK &&
               loyd_set(solver, "threads", "2") == LOYD_OK;
    for (const char *const *option = test->options; set && *option; option += 2)
        set = loyd_set(solver, option[0], option[1]) == LOYD_OK;
    return set;
}

/* NULL if it didn't get as far as asking. */
static loyd_result *attempt(const Case *test) {
    loyd_solver *solver = loyd_solver_new();
    bool ready = solver && set_options(solver, test);
    loyd_board *board = ready ? loyd_board_parse(solver, test->board) : NULL;
    loyd_result *result = ready ? test->ask(solver, board) : NULL;
    loyd_board_free(board);
    loyd_solver_free(solver);
    return result;
}

static void assert_same(const loyd_result *result, const loyd_result *truth, const char *field) {
    assert_int_equal(loyd_result_status(result), loyd_result_status(truth));
    assert_true(loyd_number(result, field) == loyd_number(truth, field));
    assert_int_equal(loyd_count(result, field), loyd_count(truth, field));
    if (loyd_text(truth, field)) assert_text(result, field, loyd_text(truth, field));
}

static void fail_each_in_turn(const Case *test) {
    countdown = 0;
    loyd_result *truth = attempt(test);
    assert_true(loyd_has(truth, test->field));
    long before = live;
    bool reached = true;
    for (long turn = 1; reached; turn++) {
        countdown = turn;
        loyd_result *result = attempt(test);
        reached = countdown <= 0;
        countdown = 0;
        bool failed = loyd_result_status(result) == LOYD_FAILED;
        if (!failed && loyd_result_status(result) != loyd_result_status(truth))
            fail_msg("case %td, allocation %ld: %s", test - cases, turn,
                     loyd_text(result, loyd_has(result, "error") ? "error" : "status"));
        if (!failed) assert_same(result, truth, test->field);
        if (failed && result) assert_text(result, "code", "memory");
        assert_true(reached || !failed);
        loyd_result_free(result);
        if (live != before)
            fail_msg("case %td leaks when allocation %ld fails", test - cases, turn);
    }
    loyd_result_free(truth);
}

static void every_failed_allocation_is_an_error_or_harmless(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) fail_each_in_turn(&cases[i]);
}

/* One solver throughout, as its tables take too long to make for every turn. */
static void a_cube_is_solved_or_out_of_memory(void **state) {
    (void)state;
    static const char cube[] = "R U F' L D B R' F U' L B";
    static const Case test = {.options = {"memory", "56M", "optimal", "true"}};
    countdown = 0;
    loyd_solver *solver = loyd_solver_new();
    assert_true(set_options(solver, &test));
    loyd_result *truth = loyd_cube_solve(solver, cube, NULL);
    long before = live;
    bool reached = true;
    for (long turn = 1; reached; turn++) {
        countdown = turn;
        loyd_result *result = loyd_cube_solve(solver, cube, NULL);
        reached = countdown <= 0;
        countdown = 0;
        if (reached && loyd_result_status(result) == LOYD_FAILED)
            assert_text(result, "code", "memory");
        else
            assert_same(result, truth, "length");
        loyd_result_free(result);
        assert_int_equal(live, before);
    }
    loyd_result_free(truth);
    loyd_solver_free(solver);
}

enum { MIB = 1 << 20, PROGRAM_MIB = 3 };

/* Starts the count of the most that is held. */
static loyd_solver *capped_solver(int mebibytes) {
    countdown = 0;
    held = peak = 0;
    char memory[16];
    snprintf(memory, sizeof memory, "%dM", mebibytes);
    loyd_solver *solver = loyd_solver_new();
    assert_true(set_options(solver, &(Case){.options = {"memory", memory}}));
    return solver;
}

static void assert_kept_within(loyd_solver *solver, int mebibytes) {
    loyd_solver_free(solver);
    assert_in_range(peak, 0, (mebibytes - PROGRAM_MIB) * MIB);
}

static bool add_length(void *total, const loyd_result *result) {
    *(double *)total += loyd_number(result, "length");
    return true;
}

/* The first run writes more steps than the cap has bytes, and the second reads them. */
static void a_checkpoint_keeps_within_the_cap(void **state) {
    (void)state;
    enum { CAP = 8, BOARDS = 60 };
    for (int run = 0; run < 2; run++) {
        loyd_solver *solver = capped_solver(CAP);
        assert_true(set_options(solver, &(Case){.options = {"size", "50x50", "seed", "1"}}));
        loyd_board *boards[BOARDS];
        for (int i = 0; i < BOARDS; i++) {
            loyd_result *made = loyd_scramble(solver);
            boards[i] = loyd_board_parse(solver, loyd_text(made, "board"));
            loyd_result_free(made);
        }
        assert_true(set_options(solver, &(Case){.options = {"time", "0", "checkpoint", "saved"}}));
        double steps = 0;
        assert_int_equal(loyd_solve_many(solver, boards, BOARDS, add_length, &steps), LOYD_OK);
        assert_true(steps > CAP * MIB);
        for (int i = 0; i < BOARDS; i++) loyd_board_free(boards[i]);
        assert_kept_within(solver, CAP);
    }
}

static char *repeated(const char *moves, size_t times) {
    size_t size = strlen(moves);
    char *text = calloc(size * times + 1, 1);
    for (size_t i = 0; i < size * times; i++) text[i] = moves[i % size];
    return text;
}

/* Every other move leaves the goal, and there is no room to list so many mistakes. */
static void a_review_keeps_within_the_cap(void **state) {
    (void)state;
    enum { CAP = 16 };
    loyd_solver *solver = capped_solver(CAP);
    loyd_board *board = loyd_board_parse(solver, "1 2 3/4 5 6/7 8 0");
    char *moves = repeated("LR", 600000);
    loyd_result *result = loyd_review(solver, board, moves);
    assert_text(result, "status", "solved");
    assert_text(result, "shortened", "");
    assert_number(result, "complete", false);
    assert_true(loyd_count(result, "mistakes") > 1000);
    for (size_t i = 0; i < loyd_count(result, "mistakes"); i++)
        assert_int_equal((long)loyd_number(loyd_item(result, "mistakes", i), NULL) % 2, 1);
    loyd_result_free(result);
    free(moves);
    loyd_board_free(board);
    assert_kept_within(solver, CAP);
}

/* These are as many as solve gives for 100x100, under the same cap. */
static void a_long_solution_is_verified_within_the_cap(void **state) {
    (void)state;
    enum { CAP = 16 };
    loyd_solver *solver = capped_solver(CAP);
    loyd_board *board = loyd_board_parse(solver, "1 2 3/4 5 6/7 8 0");
    char *moves = repeated("LR", 1250000);
    loyd_result *result = loyd_verify(solver, board, moves);
    assert_text(result, "status", "solved");
    loyd_result_free(result);
    free(moves);
    loyd_board_free(board);
    assert_kept_within(solver, CAP);
}

/* The text is short, but its counts make 11 million steps. */
static void moves_that_cannot_fit_are_refused(void **state) {
    (void)state;
    enum { CAP = 8 };
    loyd_solver *solver = capped_solver(CAP);
    int tiles[200] = {0};
    for (int i = 0; i < 200; i++) tiles[i] = i;
    loyd_board *board = loyd_board_new(100, 2, tiles);
    char *moves = repeated("R99L99", 56000);
    loyd_result *results[] = {loyd_review(solver, board, moves), loyd_verify(solver, board, moves)};
    for (int i = 0; i < 2; i++) {
        assert_text(results[i], "code", "too-large");
        assert_non_null(strstr(loyd_text(results[i], "error"), "--memory allows 8M"));
        loyd_result_free(results[i]);
    }
    free(moves);
    loyd_board_free(board);
    assert_kept_within(solver, CAP);
}

static void a_cube_keeps_within_the_cap(void **state) {
    (void)state;
    static const int caps[] = {18, 17, 12, 11, 8};
    for (size_t i = 0; i < sizeof caps / sizeof *caps; i++) {
        loyd_solver *solver = capped_solver(caps[i]);
        set_option(solver, "time", "0");
        set_option(solver, "seed", "1");
        loyd_result_free(ask(loyd_solve, solver, FAR));
        loyd_result *made = loyd_cube_scramble(solver);
        loyd_result *result = loyd_cube_solve(solver, loyd_text(made, "cube"), NULL);
        assert_text(result, "status", "solved");
        assert_in_range(loyd_number(result, "length"), 16, 23);
        loyd_result_free(ask(loyd_solve, solver, FAR));
        loyd_result_free(result);
        loyd_result_free(made);
        assert_kept_within(solver, caps[i]);
    }
}

static void a_cube_with_no_room_for_tables_is_a_limit(void **state) {
    (void)state;
    enum { CAP = 4 };
    loyd_solver *solver = capped_solver(CAP);
    loyd_result *refused = loyd_cube_scramble(solver);
    assert_text(refused, "code", "too-large");
    assert_non_null(strstr(loyd_text(refused, "error"), "need about 8M"));
    loyd_result *result =
        loyd_cube_solve(solver, "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB", NULL);
    assert_text(result, "status", "limit");
    assert_text(result, "reason", "memory");
    assert_false(loyd_has(result, "moves"));
    loyd_result_free(result);
    loyd_result_free(refused);
    assert_kept_within(solver, CAP);
}

static bool read_puzzle_texts(const Definition *toy, const MoveSet *move_set, Error *error) {
    Text result = text_of("{scramble: '', moves: 'R', position: '" TOY_SOLVED "'}");
    Text mask = text_of("Scramble\nRING\n1 1 3 4\nEnd");
    PuzzleEntry entry = {0};
    PuzzleGoal goal = {0};
    Replay replay = {0};
    size_t line;
    bool read = position_read(toy, result, &entry, error) &&
                puzzle_goal_read(toy, mask, &goal, &line, error) &&
                move_line_play(toy, move_set, text_of("[R, S]"), entry.position, &replay, error);
    char *position = read ? position_print(toy, entry.position) : NULL;
    char *moves = position ? move_line_print(move_set, &replay.moves) : NULL;
    if (moves) assert_string_equal(moves, "R S R' S");
    read = read && (moves || fail_memory(error));
    free(position);
    free(moves);
    moves_free(&replay.moves);
    puzzle_goal_free(&goal);
    puzzle_entry_free(&entry);
    return read;
}

static void a_puzzle_is_read_or_out_of_memory(void **state) {
    (void)state;
    const char *const texts[] = {TOY_TWS "Illegal BEADS 1 7", TOY_JSON};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        for (long failing = 1, left = 0; left <= 0; failing++) {
            long before = live;
            size_t line;
            Error error;
            countdown = failing;
            Definition *toy = definition_read(text_of(texts[i]), &line, &error);
            MoveSet *move_set = toy ? move_set_new(toy, NULL, false, &error) : NULL;
            bool read = move_set && read_puzzle_texts(toy, move_set, &error);
            left = atomic_exchange(&countdown, 0);
            assert_int_equal(read, left > 0);
            if (!read) assert_string_equal(error.code, "memory");
            move_set_free(move_set);
            definition_free(toy);
            assert_int_equal(live, before);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_failed_allocation_is_an_error_or_harmless),
        scratch_test(a_cube_is_solved_or_out_of_memory),
        cmocka_unit_test(a_puzzle_is_read_or_out_of_memory),
        scratch_test(a_checkpoint_keeps_within_the_cap),
        scratch_test(a_review_keeps_within_the_cap),
        scratch_test(a_long_solution_is_verified_within_the_cap),
        scratch_test(moves_that_cannot_fit_are_refused),
        scratch_test(a_cube_keeps_within_the_cap),
        scratch_test(a_cube_with_no_room_for_tables_is_a_limit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
