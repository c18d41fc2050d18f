/* loyd/puzzle.h, on a puzzle of 120 positions and on built-in ones. */
#include <stdio.h>
#include <string.h>

#include "loyd/cube.h"
#include "loyd/puzzle.h"
#include "support/api_helpers.h"
#include "support/wheels.h"

enum { MOST_ANSWERS = 8 };

static loyd_puzzle *parse(const char *text) {
    return loyd_puzzle_parse(text, strlen(text), "folder/file.tws");
}

static loyd_result *solve(loyd_solver *solver, const loyd_puzzle *puzzle, const char *text) {
    loyd_position *position = loyd_position_new(text, "here");
    loyd_result *result = loyd_puzzle_solve(solver, puzzle, position);
    loyd_position_free(position);
    return result;
}

/* Frees the result. */
static void expect(loyd_result *result, loyd_status status, const char *field, const char *part) {
    const char *text = loyd_text(result, field);
    if (!text || !strstr(text, part))
        fail_msg("%s is '%s', without '%s'", field, text ? text : "", part);
    assert_int_equal(loyd_result_status(result), status);
    loyd_result_free(result);
}

static void expect_length(loyd_result *result, int length) {
    assert_number(result, "length", length);
    assert_number(result, "optimal", true);
    expect(result, LOYD_OK, "status", "solved");
}

static void a_faulty_puzzle_is_answered_by_every_call(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_puzzle *puzzle = parse("Set A 2 1\nSolved\nEnd\nMove X\nA\n1 1\nEnd\n");
    loyd_result *results[] = {loyd_puzzle_check(solver, puzzle),
                              solve(solver, puzzle, "X"),
                              loyd_puzzle_verify(solver, puzzle, NULL, "X"),
                              loyd_puzzle_scramble(solver, puzzle),
                              loyd_puzzle_info(solver, puzzle),
                              loyd_puzzle_depths(solver, puzzle),
                              NULL};
    for (loyd_result **result = results; *result; result++)
        expect(*result, LOYD_BAD_INPUT, "source", "folder/file.tws:6");
    loyd_puzzle_free(puzzle);
    puzzle = loyd_puzzle_built_in("pancake:0");
    expect(solve(solver, puzzle, ""), LOYD_BAD_INPUT, "error", "pancake:N");
    expect(solve(solver, NULL, ""), LOYD_FAILED, "code", "memory");
    loyd_puzzle_free(puzzle);
    loyd_solver_free(solver);
}

static void a_puzzle_with_no_name_takes_its_files(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_puzzle *puzzle = parse(strchr(WHEELS, '\n'));
    loyd_result *result = loyd_puzzle_check(solver, puzzle);
    assert_text(result, "puzzle", "file");
    loyd_result_free(result);
    loyd_puzzle_free(puzzle);
    loyd_solver_free(solver);
}

/* Each is freed at once, so the next might get its address. */
static void a_solver_never_takes_one_puzzle_for_another(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"pancake:3", "6"}, {"pancake:4", "24"}, {"pancake:5", "120"}};
    loyd_solver *solver = solver_with(NULL, NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loyd_puzzle *puzzle = loyd_puzzle_built_in(cases[i][0]);
        expect(loyd_puzzle_info(solver, puzzle), LOYD_OK, "positions", cases[i][1]);
        expect_length(solve(solver, puzzle, "2F 3F"), 2);
        loyd_puzzle_free(puzzle);
    }
    loyd_solver_free(solver);
}

static void each_option_takes_effect_at_the_next_call(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_puzzle *puzzle = parse(WHEELS);
    expect_length(solve(solver, puzzle, "L2 R"), 2);
    set_option(solver, "metric", "qtm");
    expect_length(solve(solver, puzzle, "L2 R"), 3);
    set_option(solver, "generators", "R");
    expect(solve(solver, puzzle, "L2 R"), LOYD_NO, "status", "unsolvable");
    set_option(solver, "goal", "L2");
    expect_length(solve(solver, puzzle, "L2 R"), 1);
    set_option(solver, "generators", "Q");
    expect(loyd_puzzle_check(solver, puzzle), LOYD_BAD_INPUT, "error", "'Q'");
    loyd_puzzle_free(puzzle);
    loyd_solver_free(solver);
}

static void values_of_the_wrong_kind_are_errors(void **state) {
    (void)state;
    static const char *const for_boards[][2] = {
        {"metric", "stm"}, {"goal", "last"}, {"goal", "1 2/3 0"}};
    static const char *const for_puzzles[][2] = {{"metric", "htm"}, {"goal", "L R"}};
    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_puzzle *puzzle = parse(WHEELS);
    for (size_t i = 0; i < sizeof for_boards / sizeof *for_boards; i++) {
        set_option(solver, for_boards[i][0], for_boards[i][1]);
        assert_int_equal(loyd_check_board_options(solver), LOYD_OK);
        expect(solve(solver, puzzle, "L"), LOYD_BAD_INPUT, "code", for_boards[i][0]);
        expect(loyd_cube_solve(solver, "R2", NULL), LOYD_BAD_INPUT, "code", for_boards[i][0]);
        set_option(solver, for_boards[i][0], NULL);
    }
    for (size_t i = 0; i < sizeof for_puzzles / sizeof *for_puzzles; i++) {
        set_option(solver, for_puzzles[i][0], for_puzzles[i][1]);
        assert_int_equal(loyd_check_board_options(solver), LOYD_BAD_INPUT);
        expect(ask(loyd_solve, solver, LECTURE), LOYD_BAD_INPUT, "code", for_puzzles[i][0]);
        expect(loyd_scramble(solver), LOYD_BAD_INPUT, "code", for_puzzles[i][0]);
        set_option(solver, for_puzzles[i][0], NULL);
    }
    loyd_puzzle_free(puzzle);
    loyd_solver_free(solver);
}

typedef struct {
    size_t count;
    char lines[MOST_ANSWERS][40];
} Answers;

static bool note_answer(void *context, const loyd_result *result) {
    Answers *answers = context;
    assert_true(answers->count < MOST_ANSWERS);
    snprintf(answers->lines[answers->count++], sizeof *answers->lines, "%s %s",
             loyd_text(result, "source"), loyd_text(result, "status"));
    return true;
}

static void a_stream_is_answered_in_order(void **state) {
    (void)state;
    static const char stream[] = "L R\nL Q\n" WHEELS_SWAPPED "\nR2";
    loyd_position_reader *reader = loyd_position_reader_new("in");
    loyd_position *positions[MOST_ANSWERS];
    size_t count = 0;
    for (const char *at = stream; *at; at++) {
        loyd_stream next = at[1] ? LOYD_STREAM_MORE : LOYD_STREAM_END;
        assert_int_equal(loyd_position_reader_feed(reader, at, 1, next), LOYD_OK);
        while ((positions[count] = loyd_position_reader_next(reader))) count++;
    }
    loyd_position_reader_free(reader);

    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_puzzle *puzzle = parse(WHEELS);
    static const char *const wanted[] = {"in:1 solved", "in:2 error", "in:3 unsolvable",
                                         "in:8 solved"};
    for (int all = 0; all < 2; all++) {
        Answers answers = {0};
        set_option(solver, "all", all ? "true" : "false");
        assert_int_equal(
            loyd_puzzle_solve_many(solver, puzzle, positions, count, note_answer, &answers),
            LOYD_BAD_INPUT);
        assert_int_equal(answers.count, sizeof wanted / sizeof *wanted);
        for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++)
            assert_string_equal(answers.lines[i], wanted[i]);
    }
    while (count) loyd_position_free(positions[--count]);
    loyd_puzzle_free(puzzle);
    loyd_solver_free(solver);
}

static void a_scramble_and_its_position_are_the_same(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    loyd_puzzle *puzzle = parse(WHEELS);
    set_option(solver, "seed", "3");
    for (int i = 0; i < 20; i++) {
        loyd_result *made = loyd_puzzle_scramble(solver, puzzle);
        assert_number(made, "uniform", true);
        loyd_result *solved = solve(solver, puzzle, loyd_text(made, "position"));
        loyd_position *position = loyd_position_new(loyd_text(made, "scramble"), NULL);
        expect(loyd_puzzle_verify(solver, puzzle, position, loyd_text(solved, "moves")), LOYD_OK,
               "position", loyd_text(made, "position"));
        loyd_position_free(position);
        loyd_result_free(solved);
        loyd_result_free(made);
    }
    loyd_puzzle_free(puzzle);
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_faulty_puzzle_is_answered_by_every_call),
        scratch_test(a_puzzle_with_no_name_takes_its_files),
        scratch_test(a_solver_never_takes_one_puzzle_for_another),
        scratch_test(each_option_takes_effect_at_the_next_call),
        scratch_test(values_of_the_wrong_kind_are_errors),
        scratch_test(a_stream_is_answered_in_order),
        scratch_test(a_scramble_and_its_position_are_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
