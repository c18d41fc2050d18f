#include "commands/replay.h"

#include "input/input.h"
#include "input/option_file.h"
#include "output/output.h"
#include "output/result_text.h"

static struct {
    Replayer *replayer;
    const char *moves; /* what --moves gave, or NULL */
} task;

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    for (size_t i = 0; i < count && !session_stopped(); i++) {
        loyd_result *result = task.replayer(session->solver, boards[i], task.moves);
        session_receive(session, result);
        loyd_result_free(result);
    }
}

void replay_input(Session *session, Replayer *replayer) {
    const char *given = session_value(session, "moves");
    Text file = {0};
    task.replayer = replayer;
    task.moves = given ? value_of_moves(session, given, &file) : NULL;
    if (task.moves || !given) answer_input(session, answer, SMALLEST_BATCH);
    task.moves = NULL;
    text_free(&file);
}

void print_verdict(const loyd_result *result) {
    long long length = whole(result, "length");
    bool solved = has_status(result, "solved");
    print_styled(solved ? GOOD : BAD, "%s", loyd_text(result, "status"));
    if (has_status(result, "illegal")) {
        print(": move %lld", whole(result, "illegal_move"));
        if (!counts_costs(result)) print(" of %lld", length);
        print(" cannot be made");
    } else if (counts_costs(result)) {
        print(" %s a cost of %lld", solved ? "at" : "after", length);
    } else {
        print(" %s %lld move%s", solved ? "in" : "after", length, plural(length));
    }
}

void print_verdict_briefly(const loyd_result *result) {
    const char *hint = loyd_text(result, "hint");
    if (!has_status(result, "solved")) {
        print(", at ");
        print_long(loyd_text(result, "end"));
    }
    print("%s%s\n", hint ? ". " : "", hint ? hint : "");
}

void print_verdict_details(const loyd_result *result) {
    print_sentences("hint", result, "hint");
    print_sentences("why", result, "explanation");
    print_notation(result);
    print_field(result, "puzzle");
    print_field(result, "cube");
    print_field(result, "board");
    if (!has_status(result, "solved")) print_field(result, "end");
    print_field(result, "goal");
    print_generators(result);
}
