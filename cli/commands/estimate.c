/* loyd estimate */
#include <string.h>

#include "drawing/draw.h"
#include "input/input.h"
#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

enum { BATCH_SIZE = 64, INDENT = 2 };

static const loyd_result *part_at(const loyd_result *compound, size_t index) {
    return loyd_item(compound, "parts", index);
}

/* " = 20 + 15 + 10" or " = max(35, 39)"; nothing unless there are several parts. */
static void print_arithmetic(const loyd_result *compound) {
    size_t count = loyd_count(compound, "parts");
    if (count < 2) return;
    bool adds = strcmp(loyd_text(compound, "combine"), "sum") == 0;
    const char *between = adds ? " + " : ", ";
    print(adds ? " = " : " = max(");
    for (size_t i = 0; i < count; i++)
        print("%s%lld", i ? between : "", whole(part_at(compound, i), "value"));
    if (!adds) print(")");
}

/* Numbers the patterns in the order in which draw_patterns will. */
static void print_part(const loyd_result *part, int indent, size_t *patterns) {
    print("%*s", indent, "");
    if (loyd_has(part, "tiles")) print_styled(FAINT, "(%zu) ", ++*patterns);
    print_foreign(loyd_text(part, "heuristic"));
    print(": %lld", whole(part, "value"));
    print_arithmetic(part);
    print("\n");
    for (size_t i = 0; i < loyd_count(part, "parts"); i++)
        print_part(part_at(part, i), indent + INDENT, patterns);
}

static void print_reasoning(const loyd_result *result) {
    size_t patterns = 0;
    const loyd_result *first = part_at(result, 0);
    bool simple = loyd_count(result, "parts") == 1 && !loyd_has(first, "parts") &&
                  strcmp(loyd_text(first, "heuristic"), loyd_text(result, "heuristic")) == 0;
    print("\n\n");
    print_part(simple ? first : result, 0, &patterns);
    draw_board_and_goal(result);
    draw_patterns(result);
    if (!whole(result, "table_bytes")) return;
    print("\n");
    print_label("tables");
    print("%s\n", format_bytes(loyd_number(result, "table_bytes")).text);
}

static void describe(Session *session, const loyd_result *result) {
    long long value = whole(result, "value");
    begin_answer(session, result);
    if (has_status(result, "limit")) {
        print_styled(DOUBTFUL, "%s", limit_words(result));
        print("\n");
    } else if (has_status(result, "unsolvable")) {
        print_styled(BAD, "unsolvable");
        print_reachable(result);
    } else if (session->detailed) {
        if (counts_costs(result)) {
            print_styled(GOOD, "costs at least %lld", value);
        } else {
            print_styled(GOOD, "at least %lld move%s", value, plural(value));
        }
        print_reasoning(result);
    } else {
        print("%lld", value);
        print_arithmetic(result);
        print("\n");
    }
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    session_ask_each(session, loyd_estimate, boards, count);
}

static void run(Session *session) {
    session->describe = describe;
    answer_input(session, answer, BATCH_SIZE);
}

const Command estimate_command = {
    .name = "estimate",
    .operands = "[BOARD | FILE...]",
    .summary = "show a heuristic's value for a board, and its parts",
    .details = "Gives a lower bound on each board's solution, without searching. For a single "
               "board it shows how the parts add up or compete, and each pattern's tiles.",
    .example = "loyd estimate \"8 6 7/2 5 4/3 0 1\" --heuristic \"disjoint(1-4/5-8)\"",
    .options = "heuristic",
    .own_help = {{"heuristic", "the estimate to show (default: manhattan)"}},
    .run = run,
};
