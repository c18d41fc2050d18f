/* loyd puzzle solve */
#include "input/position_input.h"
#include "output/result_text.h"
#include "output/status_text.h"

static void describe(Session *session, const loyd_result *result) {
    begin_answer(session, result);
    print_outcome(result);
    if (session->detailed)
        print_details(result);
    else
        print_details_briefly(result);
    print_solutions(result);
}

static void answer(Session *session, loyd_position *const *positions, size_t count,
                   const void *context) {
    (void)context;
    loyd_puzzle_solve_many(session->solver, session->puzzle, positions, count, session_receive,
                           session);
}

static void run(Session *session) {
    session->describe = describe;
    /* With no positions, it only refuses options that don't go together. */
    if (loyd_puzzle_solve_many(session->solver, session->puzzle, NULL, 0, session_receive,
                               session) == LOYD_OK)
        answer_positions(session, answer, NULL, loyd_batch_size(session->solver));
}

const Command puzzle_solve_command = {
    .group = "puzzle",
    .name = "solve",
    .operands = "PUZZLE [SCRAMBLE | FILE...]",
    .summary = "solve any permutation puzzle in the fewest moves",
    .details = "Solves a scramble, or those in the files or standard input, and proves the "
               "solution shortest. A scramble is a line of moves, a Scramble block or a KPuzzle "
               "pattern. " PUZZLE_DETAILS,
    .example = "loyd puzzle solve 3x3x3 \"R U R' U R U2 R'\" --generators R,U",
    .options = PUZZLE_OPTIONS " time optimal all max-solutions method heuristic " METHOD_OPTIONS
                              " checkpoint portable",
    .subject = FOR_PUZZLE,
    .own_help =
        {{"time", "time for each scramble (default: until there is a proof)"},
         {"all", "list every shortest solution, with moves that commute in one order only"},
         {"method", "auto (default), ida, branch-and-bound, bfs, dfs, iterative-deepening, astar, "
                    "weighted-astar, best-first, bidirectional or beam"},
         {"heuristic",
          "tables, misplaced or none (default: tables, for the methods that a heuristic steers)"}},
    .run = run,
};
