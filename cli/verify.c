/* loyd verify */
#include "describe.h"
#include "draw.h"
#include "input.h"
#include "output.h"
#include "value.h"

enum { BATCH_SIZE = 2 }; /* the fewest that tell a lone board from a batch; moves can be long */

static void print_outcome(const loyd_result *result) {
    long long length = whole(result, "length");
    bool solved = has_status(result, "solved");
    print_styled(solved ? GOOD : BAD, "%s", loyd_text(result, "status"));
    if (has_status(result, "illegal")) {
        print(": move %lld of %lld cannot be made", whole(result, "illegal_move"), length);
    } else {
        print(" %s %lld move%s", solved ? "in" : "after", length, plural(length));
    }
}

static void describe(Session *session, const loyd_result *result) {
    bool solved = has_status(result, "solved");
    const char *hint = loyd_text(result, "hint");
    begin_answer(session, result);
    print_outcome(result);
    if (session->detailed) {
        print("\n");
        print_sentences("hint", result, "hint");
        print_notation(result);
        print_field(result, "board");
        if (!solved) print_field(result, "end");
        print_field(result, "goal");
    } else {
        if (!solved) print(", at %s", loyd_text(result, "end"));
        print("%s%s\n", hint ? ". " : "", hint ? hint : "");
    }
    draw_path(result);
    if (!session->detailed && loyd_has(result, "path")) print("\n");
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    for (size_t i = 0; i < count && !session_stopped(); i++) {
        loyd_result *result = loyd_verify(session->solver, boards[i], session->moves);
        session_receive(session, result);
        loyd_result_free(result);
    }
}

static void run(Session *session) {
    const char *given = session->arguments.values[OPTION_MOVES];
    Text file = {0};
    session->describe = describe;
    session->moves = given ? value_of_moves(session, given, &file) : NULL;
    if (session->moves || !given) answer_input(session, answer, BATCH_SIZE);
    session->moves = NULL;
    text_free(&file);
}

const Command verify_command = {
    .name = "verify",
    .operands = "[BOARD | FILE...]",
    .summary = "replay moves, and say whether they solve a board",
    .details = "Replays the moves on each board. The output of 'loyd solve --json' carries its own "
               "moves, goal and notation, so it can be piped in as it is.",
    .example = "loyd verify \"1 2 3/4 5 6/0 7 8\" --moves RR",
    .options = WITH(OPTION_MOVES) | WITH(OPTION_SHOW),
    .run = run,
};
