#include "solve_svg.h"

#include <string.h>

#include "animation.h"
#include "describe.h"
#include "figure.h"
#include "input.h"
#include "process.h"
#include "save.h"

enum { BATCH_SIZE = 2 }; /* the fewest that tell a lone board from a batch */

/* The picture waits for the end of the input, since only then is a board known to be alone. */
static struct {
    size_t boards;
    loyd_result *result;
} subject;

/* `field` holds the solution's length, or a lower bound on it. */
static bool fits(Session *session, const loyd_result *result, const char *field) {
    if (!loyd_has(result, field)) return true;
    double limit = (double)animation_limit(result);
    if (loyd_number(result, field) <= limit) return true;
    session_fail(session, LOYD_BAD_INPUT, NULL, "too-long",
                 "--svg draws at most %s moves on a board of this size, and the solution has %s%s",
                 figure_count(limit).text, strcmp(field, "length") == 0 ? "" : "at least ",
                 figure_count(loyd_number(result, field)).text);
    return false;
}

/* The Manhattan distance spares the user a search whose answer could not be drawn. */
static bool may_fit(Session *session, const loyd_board *board) {
    loyd_set(session->solver, "heuristic", NULL);
    loyd_result *estimate = loyd_estimate(session->solver, board);
    bool hopeful = fits(session, estimate, "value");
    loyd_result_free(estimate);
    return session_set(session, "heuristic", session->arguments.values[OPTION_HEURISTIC]) &&
           hopeful;
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    bool refused = subject.boards > 1;
    subject.boards += count;
    if (subject.boards > 1) {
        if (!refused)
            session_fail_usage(session, "--svg draws the solution of one board, and the input has "
                                        "several; solve them one at a time");
    } else if (may_fit(session, boards[0])) {
        subject.result = loyd_solve(session->solver, boards[0]);
        session_receive(session, subject.result);
    }
}

static void save_animation(Session *session, const loyd_result *result) {
    if (!loyd_has(result, "moves") || !fits(session, result, "length")) return;
    Text picture = {0};
    write_animation(&picture, result);
    save_for(session, OPTION_SVG, &picture);
    text_free(&picture);
}

void solve_and_animate(Session *session) {
    answer_input(session, answer, BATCH_SIZE);
    if (!caught_signal() && !subject.boards && session->status == LOYD_OK)
        session_fail_usage(session, "--svg needs a board, and the input has none");
    if (!caught_signal() && subject.boards == 1) save_animation(session, subject.result);
    loyd_result_free(subject.result);
}
