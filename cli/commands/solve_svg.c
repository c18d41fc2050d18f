#include "commands/solve_svg.h"

#include "drawing/animation.h"
#include "drawing/playback.h"
#include "drawing/svg_output.h"
#include "output/format_number.h"
#include "output/result_text.h"
#include "output/save.h"

static bool fits(Session *session, const loyd_result *result, double moves, const char *qualifier) {
    double limit = (double)animation_limit(result);
    if (moves <= limit) return true;
    session_fail(session, LOYD_BAD_INPUT, NULL, "too-long",
                 "--svg draws at most %s moves on a board of this size, and the solution has %s%s",
                 format_count(limit).text, qualifier, format_count(moves).text);
    return false;
}

/* The Manhattan distance spares the user a search whose answer could not be drawn. Under costs it
 * is no count of moves. */
static bool may_fit(Session *session, const loyd_board *board) {
    loyd_set(session->solver, "heuristic", NULL);
    loyd_result *estimate = loyd_estimate(session->solver, board);
    bool may_fit = !loyd_has(estimate, "value") || counts_costs(estimate) ||
                   fits(session, estimate, loyd_number(estimate, "value"), "at least ");
    loyd_result_free(estimate);
    return session_set(session, "heuristic", session_value(session, "heuristic")) && may_fit;
}

static loyd_result *ask(Session *session, const loyd_board *board) {
    return may_fit(session, board) ? loyd_solve(session->solver, board) : NULL;
}

static void save_animation(Session *session, const loyd_result *result) {
    if (!loyd_has(result, "moves") || !fits(session, result, playback_length(result), "")) return;
    Text picture = {0};
    write_animation(&picture, result);
    save_for(session, "svg", &picture);
    text_free(&picture);
}

void solve_and_animate(Session *session) {
    static const SvgOutput animation = {
        .ask = ask,
        .save = save_animation,
        .if_none = "--svg needs a board, and the input has none",
        .if_several = "--svg draws the solution of one board, and the input has several; solve "
                      "them one at a time",
    };
    answer_and_draw(session, &animation);
}
