/* loyd explain */
#include "drawing/svg_output.h"
#include "drawing/tree_labels.h"
#include "drawing/tree_text.h"
#include "input/input.h"
#include "output/output.h"
#include "output/save.h"
#include "output/status_text.h"

static void describe(Session *session, const loyd_result *result) {
    Tree tree;
    if (tree_read(&tree, result)) {
        if (session->results) print("\n");
        if (!session->detailed) print_field(result, "source");
        print_steps(&tree);
        print_outcome(result);
        print_details(result);
    } else {
        session_fail_memory(session);
    }
    tree_free(&tree);
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    session_ask_each(session, loyd_explain, boards, count);
}

static loyd_result *ask(Session *session, const loyd_board *board) {
    return loyd_explain(session->solver, board);
}

static void save_picture(Session *session, const char *option, void (*write)(Text *, const Tree *),
                         const Tree *tree) {
    if (!session_has(session, option)) return;
    Text picture = {0};
    write(&picture, tree);
    save_for(session, option, &picture);
    text_free(&picture);
}

static void save_pictures(Session *session, const loyd_result *result) {
    Tree tree;
    if (tree_read(&tree, result)) {
        save_picture(session, "svg", write_svg, &tree);
        save_picture(session, "dot", write_dot, &tree);
    } else {
        session_fail_memory(session);
    }
    tree_free(&tree);
}

static const SvgOutput search_tree = {
    .ask = ask,
    .save = save_pictures,
    .if_none = "--svg and --dot need a board, and the input has none",
    .if_several = "--svg and --dot draw the search for one board, and the input has several; "
                  "explain them one at a time",
};

static void run(Session *session) {
    session->describe = describe;
    if (session_has(session, "svg") || session_has(session, "dot")) {
        answer_and_draw(session, &search_tree);
    } else {
        answer_input(session, answer, SMALLEST_BATCH);
    }
}

const Command explain_command = {
    .name = "explain",
    .operands = "[BOARD | FILE...]",
    .summary = "show a search step by step, and draw its tree",
    .details =
        "Prints each node that the search expands, beside its children with what "
        "the method ranks them by and what becomes of them. Unless told otherwise it is the search "
        "of the textbooks: branch-and-bound, with the heuristic misplaced.",
    .example = "loyd explain \"1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12\" --svg tree.svg",
    .own_help = {{"method", "any of solve's (default: branch-and-bound)"},
                 {"heuristic",
                  "the estimate to use (default: misplaced, if the method needs one)"}},
    .options = "time method heuristic order " METHOD_OPTIONS " steps svg dot",
    .run = run,
};
