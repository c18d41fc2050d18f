/* loyd verify */
#include "commands/replay.h"
#include "drawing/show.h"
#include "output/output.h"
#include "output/result_text.h"

static void describe(Session *session, const loyd_result *result) {
    begin_answer(session, result);
    print_verdict(result);
    if (session->detailed) {
        print("\n");
        print_verdict_details(result);
    } else {
        print_verdict_briefly(result);
    }
    show_moves(session, result);
}

static void run(Session *session) {
    session->describe = describe;
    replay_input(session, loyd_verify);
}

const Command verify_command = {
    .name = "verify",
    .operands = "[BOARD | FILE...]",
    .summary = "replay moves, and say whether they solve a board",
    .details = "Replays the moves on each board. The output of 'loyd solve --json' carries its own "
               "moves, goal and notation, so it can be piped in as it is.",
    .example = "loyd verify \"1 2 3/4 5 6/0 7 8\" --moves RR",
    .options = "moves show",
    .run = run,
};
