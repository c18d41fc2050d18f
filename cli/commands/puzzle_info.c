/* loyd puzzle info */
#include <string.h>

#include "output/output.h"
#include "output/result_text.h"

static void print_sets(const loyd_result *result) {
    for (size_t i = 0; i < loyd_count(result, "sets"); i++) {
        const loyd_result *set = loyd_item(result, "sets", i);
        long long pieces = whole(set, "pieces"), orientations = whole(set, "orientations");
        print_label(i ? "" : "sets");
        print_foreign(loyd_text(set, "name"));
        print(": %lld piece%s", pieces, plural(pieces));
        if (orientations > 1) print(", in %lld orientations", orientations);
        print("\n");
    }
}

static void print_names(const char *label, const loyd_result *result, const char *field) {
    Text names = {0};
    for (size_t i = 0; i < loyd_count(result, field); i++) {
        text_add_visibly(&names, loyd_text(loyd_item(result, field, i), NULL));
        text_add_string(&names, " ");
    }
    if (names.length) {
        print_label(label);
        print_paragraph(LABEL_WIDTH, text_string(&names));
    }
    text_free(&names);
}

/* The number may be too large for any type. */
static void print_positions(const loyd_result *result) {
    const char *digits = loyd_text(result, "positions");
    print_label("positions");
    if (!digits) print("unknown");
    for (size_t left = digits ? strlen(digits) : 0; left; left--)
        print("%c%s", *digits++, left > 1 && left % 3 == 1 ? "," : "");
    print("\n");
    print_sentences("why", result, "explanation");
}

static void describe(Session *session, const loyd_result *result) {
    (void)session;
    if (has_status(result, "limit")) {
        say("loyd", limit_words(result));
        return;
    }
    print_field(result, "puzzle");
    print_sets(result);
    print_names("moves", result, "moves");
    print_names("others", result, "other_moves");
    print_positions(result);
    print_label("symmetry");
    if (whole(result, "symmetries") > 1)
        print("%lld-fold\n", whole(result, "symmetries"));
    else
        print("none found\n");
}

static void run(Session *session) {
    session->describe = describe;
    session_take(session, loyd_puzzle_info(session->solver, session->puzzle));
}

const Command puzzle_info_command = {
    .group = "puzzle",
    .name = "info",
    .operands = "PUZZLE",
    .summary = "check a definition, and count its positions",
    .details = "Lists the sets of pieces, the moves that a solution may use and any others, and "
               "gives the exact number of positions where that can be known. " PUZZLE_DETAILS,
    .example = "loyd puzzle info 3x3x3 --generators R,U",
    .options = PUZZLE_OPTIONS,
    .subject = FOR_PUZZLE,
    .run = run,
};
