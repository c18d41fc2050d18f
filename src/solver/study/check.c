/* loyd_check: whether the goal can be reached, with the counting that shows it. */
#include "board/parity.h"
#include "solver/instance.h"
#include "solver/solvability_text.h"
#include "solver/solver.h"

loyd_result *loyd_check(loyd_solver *solver, const loyd_board *board) {
    Question question;
    Result *result = question_open(&question, &solver->options, board);
    if (result) return result;

    result = question_solvable(&question) ? question_result(&question, LOYD_OK, "solvable")
                                          : question_result(&question, LOYD_NO, "unsolvable");
    uint16_t per_tile[MAX_CELLS];
    int inversions = parity_inversions(question.board, question.goal, per_tile);
    result_integer(result, "inversions", inversions);
    Result *list = result_list(result, "per_tile");
    for (int i = 0; i < shape_cells(question.board->shape) - 1; i++)
        result_integer(list, NULL, per_tile[i]);
    result_integer(result, "blank_row_from_bottom", blank_row_from_bottom(question.board));
    verdict_add(result, question.board, question.goal, inversions);
    question_close(&question);
    return result_finish(result);
}
