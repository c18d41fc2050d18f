#include "support/api_helpers.h"

#include <stdlib.h>

#include "tile/notation/print.h"

loyd_solver *solver_with(const char *method, const char *heuristic) {
    loyd_solver *solver = loyd_solver_new();
    set_option(solver, "tables", "tables");
    set_option(solver, "method", method);
    set_option(solver, "heuristic", heuristic);
    return solver;
}

void set_option(loyd_solver *solver, const char *option, const char *value) {
    assert_int_equal(loyd_set(solver, option, value), LOYD_OK);
}

void set_goal_board(loyd_solver *solver, const Board *goal) {
    char *text = print_board(goal);
    set_option(solver, "goal", text);
    free(text);
}

loyd_result *ask(Asker *asker, loyd_solver *solver, const char *board) {
    loyd_board *parsed = loyd_board_parse(solver, board);
    loyd_result *result = asker(solver, parsed);
    loyd_board_free(parsed);
    return result;
}

loyd_result *ask_board(Asker *asker, loyd_solver *solver, const Board *board) {
    char *text = print_board(board);
    loyd_result *result = ask(asker, solver, text);
    free(text);
    return result;
}
