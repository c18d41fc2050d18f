/* Solving cubes through the public interface. The tests share one folder, and so one small pruning
 * table.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cube/solve/cube_instance.h"
#include "loyd/cube.h"
#include "run/checkpoint_file.h"
#include "support/api_helpers.h"

/* Every edge flipped in place. Reid proved in 1995 that it takes 20 moves. */
#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
#define THIRTEEN "R U2 F' L D B2 R' F U' L2 B D' R"

/* Room for the smallest pruning table alone, and for none. */
#define SMALL "56M"
#define TINY "20M"

enum { RADIUS = 4, BALL = 1 + 18 + 243 + 3240 + 43239, TEXT_SIZE = 64 };

static loyd_solver *new_solver(const char *memory, const char *optimal, const char *time) {
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "threads", "2");
    set_option(solver, "memory", memory);
    set_option(solver, "optimal", optimal);
    set_option(solver, "time", time);
    return solver;
}

static Cube cube_of(const char *text) {
    CubeInstance instance;
    assert_null(cube_instance_open(&instance, text, NULL));
    cube_entry_free(&instance.entry);
    return instance.entry.cube;
}

/* Checks that the moves solve the cube. */
static loyd_result *solve(loyd_solver *solver, const char *text, loyd_status status) {
    loyd_result *result = loyd_cube_solve(solver, text, "here");
    assert_int_equal(loyd_result_status(result), status);
    loyd_result *replay = loyd_cube_verify(solver, text, loyd_text(result, "moves"), NULL);
    assert_int_equal(loyd_result_status(replay), LOYD_OK);
    assert_true(loyd_number(result, "lower_bound") <= loyd_number(result, "length"));
    loyd_result_free(replay);
    return result;
}

typedef struct {
    Cube cube;
    int distance;
} Near;

static int by_cube(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Cube));
}

/* The cubes within RADIUS of solved, sorted, by breadth-first search. */
static Near *make_ball(void) {
    Near *ball = calloc((size_t)BALL * 2, sizeof *ball);
    ball[0].cube = cube_solved();
    size_t count = 1;
    for (int distance = 1; distance <= RADIUS; distance++) {
        size_t end = count;
        for (size_t i = 0; i < count; i++) {
            for (int move = 0; move < FACE_MOVES && ball[i].distance == distance - 1; move++) {
                Cube turn = cube_of_move(move);
                ball[end] = (Near){cube_compose(&ball[i].cube, &turn), distance};
                end += !bsearch(&ball[end], ball, count, sizeof *ball, by_cube);
            }
        }
        qsort(ball, end, sizeof *ball, by_cube);
        count = 1;
        for (size_t i = 1; i < end; i++)
            if (by_cube(&ball[i], &ball[count - 1]) != 0) ball[count++] = ball[i];
    }
    assert_int_equal(count, BALL);
    return ball;
}

/* Meets in the middle, for a cube within twice the radius. */
static int true_distance(const Near *ball, const Cube *cube) {
    int best = 2 * RADIUS + 1;
    for (const Near *half = ball; half < ball + BALL; half++) {
        if (half->distance >= best) continue;
        Cube middle = cube_compose(cube, &half->cube);
        const Near *rest = bsearch(&middle, ball, BALL, sizeof *ball, by_cube);
        if (rest && half->distance + rest->distance < best) best = half->distance + rest->distance;
    }
    return best;
}

static void write_scramble(char text[TEXT_SIZE], int length, uint64_t *seed) {
    for (int i = 0; i < length; i++) {
        *seed = *seed * 6364136223846793005U + 1442695040888963407U;
        int move = (int)((*seed >> 33) % FACE_MOVES);
        *text++ = "URFDLB"[move / 3];
        *text++ = " 2'"[move % 3];
    }
    *text = '\0';
}

static void short_scrambles_are_proven_at_their_true_distance(void **state) {
    (void)state;
    Near *ball = make_ball();
    loyd_solver *solvers[] = {new_solver(SMALL, "true", NULL), new_solver(SMALL, NULL, "60"),
                              new_solver(TINY, NULL, "60")};
    uint64_t seed = 1;
    for (int i = 0; i < 32; i++) {
        char text[TEXT_SIZE] = "R R'";
        if (i) write_scramble(text, i < 2 * RADIUS ? i : 2 * RADIUS, &seed);
        Cube cube = cube_of(text);
        int distance = true_distance(ball, &cube);
        for (int which = 0; which < 3; which++) {
            loyd_result *result = solve(solvers[which], text, LOYD_OK);
            assert_number(result, "optimal", 1);
            assert_number(result, "length", distance);
            assert_number(result, "lower_bound", distance);
            loyd_result_free(result);
        }
    }
    for (int which = 0; which < 3; which++) loyd_solver_free(solvers[which]);
    free(ball);
}

static void a_limit_leaves_the_best_solution_and_a_bound(void **state) {
    (void)state;
    static const struct {
        const char *memory, *optimal, *time, *reason;
    } cases[] = {{SMALL, NULL, "0", NULL},
                 {SMALL, NULL, "0.1", NULL},
                 {TINY, NULL, "0.05", NULL},
                 {SMALL, "true", "0.1", "time"},
                 {TINY, "true", NULL, "memory"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loyd_solver *solver = new_solver(cases[i].memory, cases[i].optimal, cases[i].time);
        loyd_result *result = solve(solver, SUPERFLIP, cases[i].reason ? LOYD_LIMIT : LOYD_OK);
        if (cases[i].reason) assert_text(result, "reason", cases[i].reason);
        assert_number(result, "optimal", 0);
        assert_in_range(loyd_number(result, "length"), 20, 30);
        assert_in_range(loyd_number(result, "lower_bound"), 1, 19);
        loyd_result_free(result);
        loyd_solver_free(solver);
    }
}

static bool count_advice(void *context, const loyd_result *event) {
    const char *note = loyd_text(event, "message");
    *(int *)context += note && strstr(note, "loyd table build --cube");
    return true;
}

static void a_lack_of_tables_is_noted_once(void **state) {
    (void)state;
    int notes = 0;
    loyd_solver *solver = new_solver(SMALL, "true", "0");
    set_option(solver, "tables", "empty");
    loyd_listen(solver, count_advice, &notes);
    for (int i = 0; i < 2; i++) loyd_result_free(solve(solver, SUPERFLIP, LOYD_LIMIT));
    assert_int_equal(notes, 1);
    loyd_solver_free(solver);
}

static bool stop_within_an_iteration(void *context, const loyd_result *event) {
    (void)context;
    const char *task = loyd_text(event, "task");
    return !task || !strstr(task, "nodes/s") || loyd_number(event, "fraction") < 0.1 ||
           loyd_number(event, "fraction") > 0.9;
}

static loyd_solver *saving_solver(const char *file) {
    loyd_solver *solver = new_solver(SMALL, "true", NULL);
    set_option(solver, "checkpoint", file);
    return solver;
}

/* Of the second cube in the file, without its moves. */
static JobState saved_job_state(void) {
    Error error;
    CheckpointFile *file = checkpoint_file_open("saved", 0, 0, &error);
    Record records[2] = {0};
    for (int i = 0; i < 2; i++) {
        assert_true(checkpoint_file_read(file, &records[i], &error));
        assert_true(records[i].state.found);
        moves_free(&records[i].state.best);
    }
    checkpoint_file_close(file);
    return records[1].state;
}

/* The length that a cube ends with if it has no time, but its scramble is a solution of 60 moves.
 */
static double length_after_long_scramble(const char *memory) {
    char scramble[60 * sizeof "U2"] = "";
    for (size_t i = 0; i < 60; i++)
        snprintf(scramble + 3 * i, sizeof scramble - 3 * i, "%c%c%s", "URFDLB"[i % 6],
                 " 2'"[i * i % 7 % 3], i < 59 ? " " : "");
    loyd_solver *solver = new_solver(memory, NULL, "0");
    loyd_result *result = solve(solver, scramble, LOYD_OK);
    double length = loyd_number(result, "length");
    loyd_result_free(result);
    loyd_solver_free(solver);
    return length;
}

static void a_cubes_scramble_stays_until_there_is_a_shorter_solution(void **state) {
    (void)state;
    assert_int_equal(length_after_long_scramble("4M"), 60);
    assert_in_range(length_after_long_scramble("20M"), 1, 23);
}

static void an_interrupted_run_resumes_from_its_checkpoint(void **state) {
    (void)state;
    loyd_solver *solver = saving_solver("saved");
    loyd_result *first = solve(solver, THIRTEEN, LOYD_OK);
    set_option(solver, "threads", "1"); /* so that tasks end in order */
    loyd_listen(solver, stop_within_an_iteration, NULL);
    loyd_result *cut = solve(solver, SUPERFLIP, LOYD_LIMIT);
    assert_text(cut, "reason", "interrupted");
    loyd_solver_free(solver);
    JobState before = saved_job_state();
    assert_number(cut, "lower_bound", before.lower_bound);
    assert_in_range(before.proof_state.settled, 1, before.proof_state.tasks - 1);

    solver = saving_solver("saved");
    set_option(solver, "time", "0.05");
    loyd_result *again = solve(solver, THIRTEEN, LOYD_OK);
    assert_text(again, "moves", loyd_text(first, "moves"));
    assert_number(again, "nodes", loyd_number(first, "nodes"));
    loyd_result *later = solve(solver, SUPERFLIP, LOYD_LIMIT);
    assert_true(loyd_number(later, "length") <= loyd_number(cut, "length"));
    loyd_solver_free(solver);
    JobState after = saved_job_state();
    assert_true(after.nodes >= before.nodes && after.lower_bound >= before.lower_bound);
    assert_true(after.lower_bound > before.lower_bound ||
                after.proof_state.settled >= before.proof_state.settled);
    loyd_result *results[] = {first, cut, again, later};
    for (int i = 0; i < 4; i++) loyd_result_free(results[i]);
}

static void assert_refused(loyd_result *result, const char *cause) {
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_non_null(strstr(loyd_text(result, "error"), cause));
    loyd_result_free(result);
}

static void another_runs_checkpoint_is_refused(void **state) {
    (void)state;
    loyd_solver *solver = saving_solver("boards");
    loyd_result_free(ask(loyd_solve, solver, LECTURE));
    for (int i = 0; i < 2; i++) assert_refused(loyd_cube_solve(solver, "R U", NULL), "to boards");
    set_option(solver, "checkpoint", "cubes");
    loyd_result_free(solve(solver, "B L", LOYD_OK));
    for (int i = 0; i < 2; i++) assert_refused(ask(loyd_solve, solver, LECTURE), "to cubes");
    assert_refused(loyd_cube_solve(solver, "R U", NULL), "other cubes");
    loyd_solver_free(solver);
}

static bool count_table(void *context, const loyd_result *result) {
    assert_text(result, "name", (*(int *)context)++ ? "cube-corners" : "cube-h48-5-base-6");
    return true;
}

static void the_tables_that_fit_are_built(void **state) {
    (void)state;
    for (int fitting = 0; fitting < 2; fitting++) {
        loyd_solver *solver = new_solver(fitting ? SMALL : TINY, NULL, NULL);
        int built = 0;
        assert_int_equal(loyd_cube_table_build(solver, count_table, &built), LOYD_OK);
        assert_int_equal(built, 2 * fitting);
        loyd_solver_free(solver);
    }
}

static bool note_answer(void *context, const loyd_result *result) {
    char *text = context;
    const char *moves = loyd_text(result, "moves"), *source = loyd_text(result, "source");
    snprintf(text + strlen(text), TEXT_SIZE - strlen(text), "%s=%s;", source ? source : "",
             moves ? moves : loyd_text(result, "status"));
    return true;
}

static void many_cubes_are_answered_in_order(void **state) {
    (void)state;
    const char *cubes[] = {"R U", "R Q", NULL, "F2 F"}, *sources[] = {"a", "b", "c", "d"};
    loyd_solver *solver = new_solver(SMALL, "true", NULL);
    char text[TEXT_SIZE] = "";
    assert_int_equal(loyd_cube_solve_many(solver, cubes, sources, 4, note_answer, text),
                     LOYD_BAD_INPUT);
    assert_int_equal(loyd_cube_solve_many(solver, cubes, NULL, 1, note_answer, text), LOYD_OK);
    assert_int_equal(loyd_cube_solve_many(solver, NULL, NULL, 0, note_answer, text), LOYD_OK);
    assert_string_equal(text, "a=U' R';b=error;c=error;d=F;=U' R';");
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_that_fit_are_built),
        cmocka_unit_test(short_scrambles_are_proven_at_their_true_distance),
        cmocka_unit_test(many_cubes_are_answered_in_order),
        cmocka_unit_test(a_limit_leaves_the_best_solution_and_a_bound),
        cmocka_unit_test(a_lack_of_tables_is_noted_once),
        cmocka_unit_test(a_cubes_scramble_stays_until_there_is_a_shorter_solution),
        cmocka_unit_test(an_interrupted_run_resumes_from_its_checkpoint),
        cmocka_unit_test(another_runs_checkpoint_is_refused)};
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
