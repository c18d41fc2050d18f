/* loyd_check: whether the goal can be reached, with the counting that shows it. */
#include "api/solver.h"
#include "tile/board/parity.h"
#include "tile/board/reachable.h"
#include "tile/solve/instance.h"
#include "tile/solve/solvability_text.h"

static void add_counting(Result *result, const Board *board, const Board *goal) {
    uint16_t per_tile[MAX_CELLS];
    result_integer(result, "inversions", parity_inversions(board, goal, per_tile));
    Result *list = result_list(result, "per_tile");
    for (int i = 0; i < shape_cells(board->shape) - 1; i++) result_integer(list, NULL, per_tile[i]);
    result_integer(result, "blank_row_from_bottom", blank_row_from_bottom(board));
}

loyd_result *loyd_check(loyd_solver *solver, const loyd_board *board) {
    Instance instance;
    Result *result = instance_open(&instance, &solver->options.tile, board);
    if (result) return result;

    result = instance_solvable(&instance) ? instance_result(&instance, LOYD_OK, "solvable")
                                          : instance_result(&instance, LOYD_NO, "unsolvable");
    if (!instance.rules || !swap_changes_parity(rules_find_swap(instance.rules, instance.goal)))
        add_counting(result, instance.board, instance.goal);
    solvability_text_add(result, instance.board, instance.goal, instance.rules, board->names);
    instance_close(&instance);
    return result_finish(result);
}
