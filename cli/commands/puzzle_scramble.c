/* loyd puzzle scramble */
#include "commands/scrambling.h"
#include "output/result_text.h"

static loyd_result *make(Session *session) {
    loyd_result *result = loyd_puzzle_scramble(session->solver, session->puzzle);
    if (!session->results && loyd_has(result, "uniform") && !whole(result, "uniform"))
        session_note(session, "these scrambles are long random walks, so some positions may be "
                              "more likely than others");
    return result;
}

static void run(Session *session) {
    make_scrambles(session, make);
}

const Command puzzle_scramble_command = {
    .group = "puzzle",
    .name = "scramble",
    .operands = "PUZZLE",
    .summary = "make random scrambles of a puzzle",
    .details = "Prints scrambles, one a line. Each position that can be solved is as likely as any "
               "other, unless a note says otherwise. " PUZZLE_DETAILS,
    .example = "loyd puzzle scramble skewb --count 5",
    .options = "count seed " PUZZLE_OPTIONS,
    .subject = FOR_PUZZLE,
    .own_help = {{"goal", "a file with a mask, which says what matters of each piece"}},
    .run = run,
};
