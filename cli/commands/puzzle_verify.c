/* loyd puzzle verify */
#include "commands/replay.h"
#include "input/option_file.h"
#include "input/position_input.h"
#include "output/output.h"
#include "output/result_text.h"
#include "output/status_text.h"

static void describe(Session *session, const loyd_result *result) {
    begin_answer(session, result);
    (loyd_has(result, "length") ? print_verdict : print_outcome)(result);
    if (session->detailed) {
        print("\n");
        print_verdict_details(result);
    } else {
        const char *why = loyd_text(result, "explanation");
        print("%s%s\n", why ? ": " : "", why ? why : "");
    }
}

static void answer(Session *session, loyd_position *const *positions, size_t count,
                   const void *moves) {
    for (size_t i = 0; i < count && !session_stopped(); i++) {
        loyd_result *result =
            loyd_puzzle_verify(session->solver, session->puzzle, positions[i], moves);
        session_receive(session, result);
        loyd_result_free(result);
    }
}

static void run(Session *session) {
    session->describe = describe;
    const char *given = session_value(session, "moves");
    Text file = {0};
    bool in_file = given && position_names_file(session, given);
    const char *moves = in_file ? value_of_file(session, given, &file) : given;
    if (moves || !given) answer_positions(session, answer, moves, SMALLEST_BATCH);
    text_free(&file);
}

const Command puzzle_verify_command = {
    .group = "puzzle",
    .name = "verify",
    .operands = "PUZZLE [SCRAMBLE | FILE...]",
    .summary = "replay moves, and say whether they solve a puzzle",
    .details = "Replays the moves on each scramble. The output of 'loyd puzzle solve --json' "
               "carries its own moves, so it can be piped in as it is. " PUZZLE_DETAILS,
    .example = "loyd puzzle verify 2x2x2 \"R U\" --moves \"U' R'\"",
    .options = "moves " PUZZLE_OPTIONS,
    .subject = FOR_PUZZLE,
    .own_help = {{"moves",
                  "the moves to replay (default: those that come with a position in JSON)"},
                 {"generators", "allow only these moves, each with its powers"}},
    .run = run,
};
