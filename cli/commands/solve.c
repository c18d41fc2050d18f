/* loyd solve */
#include "commands/solve_svg.h"
#include "drawing/show.h"
#include "input/input.h"
#include "output/effort_text.h"
#include "output/output.h"
#include "output/result_text.h"
#include "output/status_text.h"

static void describe(Session *session, const loyd_result *result) {
    const char *moves = loyd_text(result, "moves");
    begin_answer(session, result);
    print_outcome(result);
    if (session->detailed) {
        print_details(result);
    } else if (has_status(result, "unsolvable")) {
        print_reachable(result);
    } else {
        print_effort_briefly(result);
        if (moves && *moves) print(": ");
        print_long(moves);
        print("\n");
    }
    print_solutions(result);
    show_moves(session, result);
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    loyd_solve_many(session->solver, boards, count, session_receive, session);
}

static void run(Session *session) {
    session->describe = describe;
    if (session_has(session, "svg")) {
        solve_and_animate(session);
    } else {
        answer_input(session, answer, loyd_batch_size(session->solver));
    }
}

const Command solve_command = {
    .name = "solve",
    .operands = "[BOARD | FILE...]",
    .summary = "find a shortest solution",
    .details = "Solves a board, or each board in the files or on standard input, and says whether "
               "the solution is proven shortest. Tables are built and cached when they will pay.",
    .example = "loyd solve \"1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12\"",
    .options = "optimal time show method heuristic order " METHOD_OPTIONS
               " checkpoint svg portable device "
               "device-memory all max-solutions",
    .own_help = {{"optimal", "accept only a proven shortest solution; no default time limit"},
                 {"svg", "draw the solution there, as an animated picture"},
                 {"heuristic", "the estimate to use (default: chosen to suit the work)"}},
    .run = run,
};
