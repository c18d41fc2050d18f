/* loyd_check: whether the goal can be reached, with the counting that shows it. */
#include "api/solver.h"
#include "tile/board/parity.h"
#include "tile/solve/instance.h"
#include "tile/solve/solvability_text.h"

loyd_result *loyd_check(loyd_solver *solver, const loyd_board *board) {
    Instance instance;
    Result *result = instance_open(&instance, &solver->options.tile, board);
    if (result) return result;

    result = instance_solvable(&instance) ? instance_result(&instance, LOYD_OK, "solvable")
                                          : instance_result(&instance, LOYD_NO, "unsolvable");
    uint16_t per_tile[MAX_CELLS];
    int inversions = parity_inversions(instance.board, instance.goal, per_tile);
    result_integer(result, "inversions", inversions);
    Result *list = result_list(result, "per_tile");
    for (int i = 0; i < shape_cells(instance.board->shape) - 1; i++)
        result_integer(list, NULL, per_tile[i]);
    result_integer(result, "blank_row_from_bottom", blank_row_from_bottom(instance.board));
    solvability_text_add(result, instance.board, instance.goal, inversions);
    instance_close(&instance);
    return result_finish(result);
}
