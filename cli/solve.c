/* loyd solve */
#include "describe.h"
#include "draw.h"
#include "input.h"
#include "output.h"

static void print_outcome(const loyd_result *result) {
    long long length = whole(result, "length");
    long long bound = whole(result, "lower_bound");
    if (has_status(result, "unsolvable")) {
        print_styled(BAD, "unsolvable");
    } else if (has_status(result, "limit")) {
        print_styled(DOUBTFUL, "%s", limit_words(result));
        print("; a solution takes at least %lld move%s", bound, plural(bound));
        if (loyd_has(result, "moves")) print(", and the best found takes %lld", length);
    } else if (whole(result, "optimal")) {
        print_styled(GOOD, "%lld move%s", length, plural(length));
        print(", proven shortest");
    } else {
        print_styled(DOUBTFUL, "%lld move%s", length, plural(length));
        print(", not proven shortest (at least %lld)", bound);
    }
}

static void print_details(const loyd_result *result) {
    print("\n");
    print_sentences("why", result, "explanation");
    print_field(result, "moves");
    if (whole(result, "length")) print_notation(result);
    print_field(result, "board");
    print_field(result, "goal");
    if (!whole(result, "nodes")) return;
    print_label("search");
    print("%s node%s in %s\n", figure_count(loyd_number(result, "nodes")).text,
          plural(whole(result, "nodes")), figure_time(loyd_number(result, "seconds")).text);
}

static void describe(Session *session, const loyd_result *result) {
    const char *moves = loyd_text(result, "moves");
    begin_answer(session, result);
    print_outcome(result);
    if (session->detailed) {
        print_details(result);
    } else if (has_status(result, "unsolvable")) {
        print_reachable(result);
    } else {
        print("%s%s\n", moves && *moves ? ": " : "", moves ? moves : "");
    }
    draw_path(result);
    if (!session->detailed && loyd_has(result, "path")) print("\n");
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    loyd_solve_many(session->solver, boards, count, session_receive, session);
}

static void run(Session *session) {
    session->describe = describe;
    answer_input(session, answer, loyd_batch_size(session->solver));
}

const Command solve_command = {
    .name = "solve",
    .operands = "[BOARD | FILE...]",
    .summary = "find a shortest solution",
    .details = "Solves a board, or each board in the files or on standard input, and says whether "
               "the solution is proven shortest. Tables are built and cached when they will pay.",
    .example = "loyd solve \"1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12\"",
    .options = WITH(OPTION_OPTIMAL) | WITH(OPTION_TIME) | WITH(OPTION_SHOW) |
               WITH(OPTION_HEURISTIC) | WITH(OPTION_PORTABLE),
    .run = run,
};
