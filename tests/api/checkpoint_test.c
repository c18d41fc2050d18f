/* A checkpoint of more solutions than it holds in memory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "support/api_helpers.h"
#include "table/checksum.h"

/* Each solution has some 20,000 steps. */
enum { BOARDS = 40 };

typedef struct {
    uint64_t moves[BOARDS]; /* a hash of each answer's */
    double nodes[BOARDS];
    size_t count;
    int notes;
} Answers;

static bool keep(void *context, const loyd_result *result) {
    Answers *answers = context;
    const char *moves = loyd_text(result, "moves");
    assert_non_null(moves);
    answers->nodes[answers->count] = loyd_number(result, "nodes");
    answers->moves[answers->count++] = checksum_of((const uint8_t *)moves, strlen(moves), 0);
    return true;
}

static bool count_notes(void *context, const loyd_result *event) {
    const char *note = loyd_text(event, "message");
    ((Answers *)context)->notes += note && strstr(note, "stays as last saved");
    return true;
}

/* The first `count` boards of a fixed sequence, `batch` to a call. */
static Answers run(const char *file, size_t count, size_t batch) {
    loyd_solver *solver = solver_with(NULL, NULL);
    const char *const options[] = {"size", "25x25",  "seed", "1",          "time",
                                   "0",    "memory", "16M",  "checkpoint", file};
    for (size_t i = 0; i < sizeof options / sizeof *options; i += 2)
        set_option(solver, options[i], options[i + 1]);
    loyd_board *boards[BOARDS];
    for (size_t i = 0; i < count; i++) {
        loyd_result *made = loyd_scramble(solver);
        boards[i] = loyd_board_parse(solver, loyd_text(made, "board"));
        loyd_result_free(made);
    }
    Answers answers = {0};
    loyd_listen(solver, count_notes, &answers);
    for (size_t first = 0; first < count; first += batch)
        assert_int_equal(loyd_solve_many(solver, boards + first, batch, keep, &answers), LOYD_OK);
    assert_int_equal(answers.count, count);
    for (size_t i = 0; i < count; i++) loyd_board_free(boards[i]);
    loyd_solver_free(solver);
    return answers;
}

static uint64_t size_of(const char *path) {
    uint64_t size = 0;
    assert_int_equal(file_size(path, &size), 0);
    return size;
}

/* A board's nodes add up over the runs that it was in, and so show that its record came back. */
static void every_record_outlasts_runs_of_any_length(void **state) {
    (void)state;
    static const struct {
        size_t count, batch;
    } runs[] = {{30, 30}, {12, 1}, {BOARDS, 8}, {1, 1}, {BOARDS, BOARDS}};
    Answers plain = run(NULL, BOARDS, BOARDS);
    double nodes[BOARDS] = {0};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        Answers answers = run("saved", runs[i].count, runs[i].batch);
        for (size_t board = 0; board < runs[i].count; board++) {
            assert_int_equal(answers.moves[board], plain.moves[board]);
            assert_true(answers.nodes[board] > nodes[board]);
            nodes[board] = answers.nodes[board];
        }
        assert_true(size_of("saved") > 500000);
    }
    uint64_t size = 0;
    assert_int_equal(file_size("saved.loyd-tmp", &size), FILE_ABSENT);
}

static void a_full_disk_leaves_the_last_save(void **state) {
    (void)state;
    if (!scratch_limit_size(150000)) skip();
    Answers cramped = run("saved", BOARDS, 1);
    assert_true(scratch_limit_size(0));
    assert_int_equal(cramped.notes, 1);
    assert_in_range(size_of("saved"), 100000, 150000);
    Answers resumed = run("saved", BOARDS, BOARDS);
    assert_memory_equal(resumed.moves, cramped.moves, sizeof cramped.moves);
    assert_true(resumed.nodes[0] > cramped.nodes[0]);
}

static void setting_the_option_again_ends_the_run(void **state) {
    (void)state;
    loyd_solver *first = solver_with(NULL, NULL), *second = solver_with(NULL, NULL);
    set_option(first, "checkpoint", "saved");
    set_option(second, "checkpoint", "saved");
    loyd_result *solved = ask(loyd_solve, first, LECTURE);
    loyd_result *refused = ask(loyd_solve, second, LECTURE);
    assert_non_null(strstr(loyd_text(refused, "error"), "in use"));
    set_option(first, "checkpoint", "saved");
    loyd_result *resumed = ask(loyd_solve, second, LECTURE);
    assert_text(resumed, "moves", "DRD");
    loyd_result_free(solved);
    loyd_result_free(refused);
    loyd_result_free(resumed);
    loyd_solver_free(first);
    loyd_solver_free(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_record_outlasts_runs_of_any_length),
                                       scratch_test(a_full_disk_leaves_the_last_save),
                                       scratch_test(setting_the_option_again_ends_the_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
