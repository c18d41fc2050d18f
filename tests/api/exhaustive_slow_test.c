/* Every board of the small shapes, through the public interface, against breadth-first search. */
#include <stdlib.h>

#include "loyd.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/notation/print.h"

typedef struct {
    ReferenceBfs truth;
    size_t answered;
} Iteration;

static bool compare(void *context, const loyd_result *result) {
    Iteration *iteration = context;
    assert_string_equal(loyd_text(result, "status"), "solved");
    assert_int_equal(loyd_number(result, "length"),
                     iteration->truth.distances[iteration->answered++]);
    return true;
}

static void check_all(Shape shape, int home, size_t count) {
    Board *goal = goal_with_home(shape, home);
    char *goal_text = print_board(goal);
    Iteration iteration = {reference_bfs_of(goal, 1, count), 0};
    assert_int_equal(iteration.truth.count, count);
    loyd_board **boards = calloc(count, sizeof(loyd_board *));
    for (size_t i = 0; i < count; i++) {
        int tiles[16];
        for (int cell = 0; cell < shape_cells(shape); cell++)
            tiles[cell] = iteration.truth.boards[i] >> 4 * cell & 15;
        boards[i] = loyd_board_new(shape.width, shape.height, tiles);
    }
    loyd_solver *solver = loyd_solver_new();
    loyd_set(solver, "tables", "tables");
    assert_int_equal(loyd_set(solver, "goal", goal_text), LOYD_OK);
    assert_int_equal(loyd_solve_many(solver, boards, count, compare, &iteration), LOYD_OK);
    assert_int_equal(iteration.answered, count);

    loyd_solver_free(solver);
    for (size_t i = 0; i < count; i++) loyd_board_free(boards[i]);
    free(boards);
    reference_bfs_free(&iteration.truth);
    free(goal_text);
    free(goal);
}

static void every_board_of_two_lines(void **state) {
    (void)state;
    for (int home = 0; home < 4; home++) check_all((Shape){2, 2}, home, 12);
    for (int home = 0; home < 6; home++) check_all((Shape){3, 2}, home, 360);
    for (int home = 0; home < 6; home++) check_all((Shape){2, 3}, home, 360);
    for (int home = 0; home < 8; home++) check_all((Shape){4, 2}, home, 20160);
    check_all((Shape){2, 4}, 7, 20160);
}

static void every_8_puzzle_toward_corner_edge_and_centre(void **state) {
    (void)state;
    check_all((Shape){3, 3}, 8, 181440);
    check_all((Shape){3, 3}, 3, 181440);
    check_all((Shape){3, 3}, 4, 181440);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_board_of_two_lines),
        scratch_test(every_8_puzzle_toward_corner_edge_and_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
