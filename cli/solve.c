/* loyd solve */
#include "describe.h"
#include "draw.h"
#include "input.h"
#include "outcome.h"
#include "output.h"

static void describe(Session *session, const loyd_result *result) {
    const char *moves = loyd_text(result, "moves");
    begin_answer(session, result);
    print_outcome(result);
    if (session->detailed) {
        print_details(result);
    } else if (has_status(result, "unsolvable")) {
        print_reachable(result);
    } else {
        print("%s%s\n", moves && *moves ? ": " : "", moves ? moves : "");
    }
    draw_path(result);
    if (!session->detailed && loyd_has(result, "path")) print("\n");
}

/* Without its checkpoint, no later board can be solved either. */
static bool receive(void *context, const loyd_result *result) {
    Session *session = context;
    if (loyd_has(result, "error") && !loyd_has(result, "source") &&
        session_has(session, OPTION_CHECKPOINT))
        session_halt();
    return session_receive(session, result);
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    loyd_solve_many(session->solver, boards, count, receive, session);
}

static void run(Session *session) {
    session->describe = describe;
    answer_input(session, answer, loyd_batch_size(session->solver));
}

const Command solve_command = {
    .name = "solve",
    .operands = "[BOARD | FILE...]",
    .summary = "find a shortest solution",
    .details = "Solves a board, or each board in the files or on standard input, and says whether "
               "the solution is proven shortest. Tables are built and cached when they will pay.",
    .example = "loyd solve \"1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12\"",
    .options = WITH(OPTION_OPTIMAL) | WITH(OPTION_TIME) | WITH(OPTION_SHOW) | WITH(OPTION_METHOD) |
               WITH(OPTION_HEURISTIC) | WITH(OPTION_CHECKPOINT) | WITH(OPTION_PORTABLE),
    .own_help = {[OPTION_OPTIMAL] = "accept only a proven shortest solution; no default time limit",
                 [OPTION_METHOD] = "auto (default), ida, branch-and-bound, greedy or fringe",
                 [OPTION_HEURISTIC] = "the estimate to use (default: chosen to suit the work)"},
    .run = run,
};
