/* loyd review */
#include <string.h>

#include "commands/replay.h"
#include "drawing/show.h"
#include "output/output.h"
#include "output/result_text.h"
#include "output/stage_text.h"

static void print_findings(const loyd_result *result) {
    long long mistakes = (long long)loyd_count(result, "mistakes");
    bool complete = whole(result, "complete");
    print("; ");
    if (mistakes) {
        print_styled(DOUBTFUL, "%s%lld mistake%s", complete ? "" : "at least ", mistakes,
                     plural(mistakes));
    } else {
        print_styled(complete ? GOOD : PLAIN, complete ? "no mistakes" : "no mistake proven");
    }
    const char *least = counts_costs(result) ? ", and no less" : ", and no fewer";
    long long shortened = whole(result, "shortened_length");
    if (shortened < whole(result, "length"))
        print("; %s would %s%s", length_words(result, shortened).text,
              has_status(result, "solved") ? "do" : "get as far",
              whole(result, "shortened_optimal") ? least : "");
}

static long long mistake_at(const loyd_result *result, size_t index) {
    return whole(loyd_item(result, "mistakes", index), NULL);
}

/* Runs are written as 7-9. */
static void print_mistakes(Session *session, const loyd_result *result) {
    size_t count = loyd_count(result, "mistakes");
    if (!count) return;
    Text list = {0};
    text_format(&list, "move%s", plural((long long)count));
    for (size_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && mistake_at(result, last + 1) == mistake_at(result, last) + 1)
            last++;
        text_format(&list, "%s %lld", first ? "," : "", mistake_at(result, first));
        if (last > first) text_format(&list, "-%lld", mistake_at(result, last));
    }
    print_label("mistakes");
    Excerpt excerpt;
    print_paragraph(LABEL_WIDTH, abridge(text_string(&list), &excerpt));
    if (list.failed) session_fail_memory(session);
    text_free(&list);
}

/* Only where each letter is a move, so that the marks can stand under them. */
static void print_marked_moves(const loyd_result *result) {
    enum { ROW = 60, LONGEST = 10 * ROW };
    const char *moves = loyd_text(result, "moves");
    size_t length = strlen(moves);
    size_t count = loyd_count(result, "mistakes");
    if (!count || length > LONGEST || strspn(moves, "LRDUlrdu") != length) return;
    if (counts_slides(result) && (long long)length != whole(result, "length")) return;
    for (size_t first = 0, next = 0; first < length; first += ROW) {
        print_label(first ? "" : "played");
        print("%.*s\n", (int)ROW, moves + first);
        long long column = -LABEL_WIDTH;
        for (; next < count && (size_t)mistake_at(result, next) <= first + ROW; next++) {
            long long place = mistake_at(result, next) - (long long)first;
            print_styled(DOUBTFUL, "%*s", (int)(place - column), "^");
            column = place;
        }
        if (column > 0) print("\n");
    }
}

static void describe(Session *session, const loyd_result *result) {
    begin_answer(session, result);
    print_verdict(result);
    print_findings(result);
    if (!session->detailed) {
        print_stages_briefly(result);
        print_verdict_briefly(result);
        show_moves(session, result);
        return;
    }
    print("\n");
    print_marked_moves(result);
    print_mistakes(session, result);
    if (whole(result, "shortened_length") < whole(result, "length"))
        print_field(result, "shortened");
    if (!whole(result, "complete") && !loyd_has(result, "explanation")) {
        print_label("note");
        print_paragraph(LABEL_WIDTH,
                        "Not every move could be judged; more --time or --memory may find more.");
    }
    print_stages(result);
    print_verdict_details(result);
    show_moves(session, result);
}

static void run(Session *session) {
    session->describe = describe;
    replay_input(session, loyd_review);
}

const Command review_command = {
    .name = "review",
    .operands = "[BOARD | FILE...]",
    .summary = "find the mistakes in a solve, and shorten it",
    .details = "Replays the moves as 'verify' does, marks each one that is proven not to bring the "
               "goal nearer, and finds a shorter way by solving stretches of them again.",
    .example = "loyd review \"1 2 3/4 5 6/0 7 8\" --moves UDRR",
    .options = "time moves stages show",
    .run = run,
};
