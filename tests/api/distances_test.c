/* loyd_distances against breadth-first search, also from several solvers at once. */
#include <pthread.h>
#include <stdlib.h>

#include "support/api_helpers.h"
#include "support/reference_bfs.h"

enum { CELLS = 8, BOARDS = 20160, STRIDE = 7, COUNT = BOARDS / STRIDE, SOLVERS = 4 };

typedef struct {
    pthread_t thread;
    loyd_solver *solver;
    int tiles[COUNT][CELLS], wanted[COUNT], distances[COUNT];
    loyd_result *result;
} Task;

static void *label(void *context) {
    Task *task = context;
    task->result = loyd_distances(task->solver, 4, 2, task->tiles[0], COUNT, task->distances);
    return NULL;
}

static void prepare(Task *task, int home) {
    Board *goal = goal_with_home((Shape){4, 2}, home);
    ReferenceBfs truth = reference_bfs_of(goal, 1, BOARDS);
    for (size_t i = 0; i < COUNT; i++) {
        Board *board = reference_bfs_board(&truth, i * STRIDE);
        for (int cell = 0; cell < CELLS; cell++) task->tiles[i][cell] = board->tiles[cell];
        task->wanted[i] = truth.distances[i * STRIDE];
        free(board);
    }
    task->solver = solver_with(NULL, NULL);
    set_goal_board(task->solver, goal);
    set_option(task->solver, "memory", "32M"); /* so that the boards go in several batches */
    reference_bfs_free(&truth);
    free(goal);
}

/* The goals are images of one another, so the solvers race to build the same tables. */
static void solvers_label_side_by_side(void **state) {
    (void)state;
    static const int homes[SOLVERS] = {7, 7, 0, 3};
    Task *tasks = calloc(SOLVERS, sizeof *tasks);
    for (int i = 0; i < SOLVERS; i++) prepare(&tasks[i], homes[i]);
    for (int i = 0; i < SOLVERS; i++)
        assert_int_equal(pthread_create(&tasks[i].thread, NULL, label, &tasks[i]), 0);
    for (Task *task = tasks; task < tasks + SOLVERS; task++) {
        pthread_join(task->thread, NULL);
        assert_text(task->result, "status", "solved");
        assert_memory_equal(task->distances, task->wanted, sizeof task->wanted);
        loyd_result_free(task->result);
        loyd_solver_free(task->solver);
    }
    free(tasks);
}

static void assert_refusal(int width, const int *tiles, loyd_status status, const char *source) {
    loyd_solver *solver = solver_with(NULL, NULL);
    int distances[2] = {7, 7};
    loyd_result *result = loyd_distances(solver, width, 2, tiles, 2, distances);
    assert_int_equal(loyd_result_status(result), status);
    assert_text(result, "source", source);
    assert_true(distances[0] == -1 && distances[1] == -1);
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static void a_bad_board_is_named_before_any_search(void **state) {
    (void)state;
    assert_refusal(2, (int[]){1, 2, 0, 3, 2, 1, 3, 0}, LOYD_NO, "boards[1]");
    assert_refusal(2, (int[]){1, 2, 0, 3, 1, 1, 3, 0}, LOYD_BAD_INPUT, "boards[1]");
    assert_refusal(-4, (int[]){0}, LOYD_BAD_INPUT, "boards[0]");
}

static void a_board_shows_its_tiles(void **state) {
    (void)state;
    loyd_board *board = loyd_board_parse(NULL, "1 2 3/4 0 5");
    assert_int_equal(loyd_board_width(board), 3);
    assert_int_equal(loyd_board_height(board), 2);
    assert_int_equal(loyd_board_tile(board, 2, 1), 5);
    assert_true(loyd_board_tile(board, 3, 0) == -1 && loyd_board_tile(board, 0, -1) == -1);
    assert_true(loyd_board_tile(NULL, 0, 0) == -1);
    loyd_board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(solvers_label_side_by_side),
                                       scratch_test(a_bad_board_is_named_before_any_search),
                                       cmocka_unit_test(a_board_shows_its_tiles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
