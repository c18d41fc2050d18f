/* A cube that has a solution from the start. */
#include "api/solver.h"
#include "cube/solve/cube_schedule.h"
#include "support/api_helpers.h"

/* The length that a cube ends with if it has no time, but starts with a solution of 60 moves. */
static size_t length_after_long_start(const char *memory) {
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "memory", memory);
    JobState known = {0};
    for (int i = 0; i < 60; i++) assert_true(moves_add(&known.moves, (i * 7 % FACE_MOVES)));
    Cube cube = cube_play(cube_solved(), &known.moves);
    cube_moves_reverse(&known.moves);
    Watch watch;
    solver_watch(solver, &watch);
    watch.deadline = 0;
    CubeJob job = {.cube = &cube, .resources = solver_resources(solver), .watch = &watch};
    assert_true(cube_job_resume(&job, &known));
    assert_int_not_equal(cube_schedule_run(&job), SEARCH_NO_MEMORY);
    cube = cube_play(cube, &job.search.moves);
    assert_true(cube_is_solved(&cube));
    size_t length = job.search.moves.count;
    moves_free(&job.search.moves);
    moves_free(&known.moves);
    loyd_solver_free(solver);
    return length;
}

static void a_cubes_given_solution_stays_until_there_is_a_shorter(void **state) {
    (void)state;
    assert_int_equal(length_after_long_start("4M"), 60);
    assert_in_range(length_after_long_start("20M"), 1, 23);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_cubes_given_solution_stays_until_there_is_a_shorter)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
