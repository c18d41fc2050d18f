/* Questions put through the public interface, with tables in the folder "tables". */
#ifndef LOYD_TESTS_SUPPORT_API_HELPERS_H
#define LOYD_TESTS_SUPPORT_API_HELPERS_H

#include "loyd.h"
#include "support/scratch.h"
#include "tile/board/board.h"

#define LECTURE "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12"
#define CIRCLING "9 2 8 11/0 5 13 7/15 1 4 10/3 14 6 12"

#define assert_number(result, field, value) assert_int_equal(loyd_number(result, field), value)
#define assert_text(result, field, value) assert_string_equal(loyd_text(result, field), value)

typedef loyd_result *Asker(loyd_solver *solver, const loyd_board *board);

/* Either may be NULL. */
loyd_solver *solver_with(const char *method, const char *heuristic);

void set_option(loyd_solver *solver, const char *option, const char *value);
void set_goal_board(loyd_solver *solver, const Board *goal);

loyd_result *ask(Asker *asker, loyd_solver *solver, const char *board);
loyd_result *ask_board(Asker *asker, loyd_solver *solver, const Board *board);

#endif
