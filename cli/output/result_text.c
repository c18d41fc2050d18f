#include "output/result_text.h"

#include <stdio.h>
#include <string.h>

#include "output/output.h"

bool has_status(const loyd_result *result, const char *word) {
    return strcmp(loyd_text(result, "status"), word) == 0;
}

bool has_reason(const loyd_result *result, const char *word) {
    const char *reason = loyd_text(result, "reason");
    return reason && strcmp(reason, word) == 0;
}

long long whole(const loyd_result *result, const char *field) {
    return (long long)loyd_number(result, field);
}

const char *plural(long long count) {
    return count == 1 ? "" : "s";
}

static bool has_metric(const loyd_result *result, const char *name) {
    const char *metric = loyd_text(result, "metric");
    return metric && strcmp(metric, name) == 0;
}

bool counts_slides(const loyd_result *result) {
    return has_metric(result, "mtm");
}

bool counts_costs(const loyd_result *result) {
    return has_metric(result, "heavy") || has_metric(result, "costs");
}

LengthWords length_words(const loyd_result *result, long long length) {
    LengthWords words;
    if (counts_costs(result))
        snprintf(words.text, sizeof words.text, "a cost of %lld", length);
    else
        snprintf(words.text, sizeof words.text, "%lld move%s", length, plural(length));
    return words;
}

const char *limit_words(const loyd_result *result) {
    const char *reason = loyd_text(result, "reason");
    if (!reason) return "stopped";
    if (strcmp(reason, "time") == 0) return "out of time";
    if (strcmp(reason, "steps") == 0) return "out of steps";
    if (strcmp(reason, "nodes") == 0) return "stopped at --max-nodes";
    if (strcmp(reason, "depth") == 0) return "no solution within --depth";
    if (strcmp(reason, "width") == 0) return "the beam died out";
    if (strcmp(reason, "circle") == 0) return "greedy goes round for ever";
    if (strcmp(reason, "unproven") == 0) return "not proven shortest";
    return strcmp(reason, "memory") == 0 ? "out of memory" : reason;
}

static const char *notation_meaning(const char *notation) {
    if (strcmp(notation, "blank") == 0) return "the way the blank goes";
    if (strcmp(notation, "singmaster") == 0) return "the faces, as held after the scramble";
    return strcmp(notation, "tile") == 0 ? "the way the tiles go" : "the tiles that move";
}

/* Without printf, as this is done for every answer. */
static void add_clause(Text *text, const char *start, const char *rest) {
    text_add_string(text, start);
    text_add_string(text, rest);
    text_add_string(text, ";");
}

/* A result without moves leaves the heading alone if only the notation is missing from it. */
static void print_heading(Session *session, const loyd_result *result) {
    const char *notation = loyd_text(result, "notation");
    Text heading = {0};
    add_clause(&heading, "# goal ", loyd_text(result, "goal"));
    if (notation) add_clause(&heading, " moves name ", notation_meaning(notation));
    if (counts_slides(result)) add_clause(&heading, " a slide counts as ", "one move");
    if (has_metric(result, "heavy")) add_clause(&heading, " a step costs ", "the tile's number");
    if (loyd_has(result, "costs")) add_clause(&heading, " costs ", loyd_text(result, "costs"));
    const char *text = text_string(&heading);
    if (strncmp(text, text_string(&session->heading), heading.length) != 0) {
        session->heading.length = 0;
        text_add(&session->heading, text, heading.length--);
        Excerpt excerpt;
        print_styled(FAINT, "%s", abridge(text_string(&heading), &excerpt));
        print("\n");
    }
    text_free(&heading);
}

void begin_answer(Session *session, const loyd_result *result) {
    if (session->detailed) {
        if (session->results) print("\n");
        return;
    }
    if (loyd_has(result, "goal")) print_heading(session, result);
    print_foreign(loyd_text(result, "source"));
    print(": ");
}

void print_label(const char *label) {
    print_styled(FAINT, "%-*s", LABEL_WIDTH, label);
}

void print_field(const loyd_result *result, const char *field) {
    const char *text = loyd_text(result, field);
    if (!text || !*text) return;
    print_label(field);
    print_long(text);
    print("\n");
}

void print_sentences(const char *label, const loyd_result *result, const char *field) {
    const char *text = loyd_text(result, field);
    if (!text) return;
    print_label(label);
    print_paragraph(LABEL_WIDTH, text);
}

void print_notation(const loyd_result *result) {
    if (has_metric(result, "qtm")) {
        print_label("metric");
        print("qtm: only a move and its inverse count as one\n");
    }
    const char *notation = loyd_text(result, "notation");
    if (!notation) return;
    print_label("notation");
    print("%s: moves name %s\n", notation, notation_meaning(notation));
    print_field(result, "costs");
    if (!counts_slides(result) && !has_metric(result, "heavy")) return;
    print_label("metric");
    print("%s\n", counts_slides(result)
                      ? "mtm: a slide of several tiles in a line counts as one move"
                      : "heavy: a step costs the number on the tile");
}

void print_generators(const loyd_result *result) {
    if (!loyd_has(result, "generators")) return;
    print_label("using");
    print("only %s\n", loyd_text(result, "generators"));
}

void print_device(const loyd_result *result) {
    if (!loyd_has(result, "device")) return;
    print_label("device");
    print_foreign(loyd_text(result, "device"));
    print("\n");
}

void print_reachable(const loyd_result *result) {
    size_t count = loyd_count(result, "solvable_for");
    if (loyd_has(result, "solvable_for"))
        print(count ? "; it can reach --goal " : "; it can reach no standard goal");
    for (size_t i = 0; i < count; i++)
        print("%s%s", i ? " or " : "", loyd_text(loyd_item(result, "solvable_for", i), NULL));
    print("\n");
}
