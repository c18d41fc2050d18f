/* loyd hint */
#include "input/input.h"
#include "output/output.h"
#include "output/result_text.h"
#include "output/status_text.h"

static void print_advice(const loyd_result *result) {
    size_t count = loyd_count(result, "best");
    bool proven = whole(result, "optimal");
    LengthWords length = length_words(result, whole(result, "length"));
    print(proven ? "play " : "try ");
    for (size_t i = 0; i < count; i++) {
        print("%s", !i ? "" : i + 1 < count ? ", " : " or ");
        print_styled(proven ? GOOD : DOUBTFUL, "%s", loyd_text(loyd_item(result, "best", i), NULL));
    }
    if (!proven) {
        print(" (unproven): it starts the best solution found, of %s (at least %lld)", length.text,
              whole(result, "lower_bound"));
        return;
    }
    print(": %s to go, proven %s", length.text, counts_costs(result) ? "cheapest" : "shortest");
    if (!whole(result, "complete")) print("; other moves may be as good");
}

static void describe(Session *session, const loyd_result *result) {
    begin_answer(session, result);
    if (loyd_count(result, "best")) {
        print_advice(result);
    } else if (has_status(result, "solved")) {
        print_styled(GOOD, "already solved");
    } else {
        print_outcome(result);
    }
    if (!session->detailed && has_status(result, "unsolvable")) {
        print_reachable(result);
        return;
    }
    print("\n");
    if (!session->detailed) return;
    print_sentences("why", result, "explanation");
    if (loyd_count(result, "best")) print_notation(result);
    print_field(result, "board");
    print_field(result, "goal");
    print_device(result);
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    session_ask_each(session, loyd_hint, boards, count);
}

static void run(Session *session) {
    session->describe = describe;
    answer_input(session, answer, SMALLEST_BATCH);
}

const Command hint_command = {
    .name = "hint",
    .operands = "[BOARD | FILE...]",
    .summary = "name the best next moves",
    .details = "Names every first move that starts a shortest solution. Where that can't be proven "
               "in time, it names the first move of the best solution found, marked as unproven. "
               "Following hint after hint reaches the goal.",
    .example = "loyd hint \"1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12\"",
    .options = "optimal time device device-memory",
    .own_help = {{"optimal", "accept only a proven hint; no default time limit"}},
    .run = run,
};
