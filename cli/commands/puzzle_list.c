/* loyd puzzle list */
#include "output/output.h"
#include "session.h"

enum { NAME_COLUMN = 14 };

static void describe(Session *session, const loyd_result *result) {
    (void)session;
    print_styled(BOLD, "%-*s", NAME_COLUMN, loyd_text(result, "puzzle"));
    print_paragraph(NAME_COLUMN, loyd_text(result, "description"));
}

static void run(Session *session) {
    session->describe = describe;
    loyd_puzzle_list(session_receive, session);
}

const Command puzzle_list_command = {
    .group = "puzzle",
    .name = "list",
    .summary = "name the built-in puzzles",
    .details = "Lists the puzzles that need no file. Capitals after a colon stand for numbers.",
    .example = "loyd puzzle list",
    .subject = FOR_PUZZLE,
    .run = run,
};
