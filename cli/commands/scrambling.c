#include "commands/scrambling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "output/output.h"
#include "output/result_text.h"

enum { COUNT_DIGITS = 12 };

static void describe(Session *session, const loyd_result *result) {
    if (!session->results && loyd_has(result, "seed") && !session_has(session, "seed")) {
        char note[64];
        snprintf(note, sizeof note, "--seed %lld repeats this run", whole(result, "seed"));
        session_note(session, note);
    }
    if (has_status(result, "limit")) {
        const char *why = loyd_text(result, "explanation");
        say("loyd", why ? why : limit_words(result));
    } else {
        const char *line = loyd_text(result, loyd_has(result, "scramble") ? "scramble" : "board");
        print_foreign(*line ? line : "()"); /* an empty line would not be read back */
        print("\n");
    }
}

/* 0 after reporting that it makes no sense. */
static long long read_count(Session *session) {
    const char *text = session_value(session, "count");
    if (!text) return 1;
    size_t digits = strspn(text, "0123456789");
    long long count = text[digits] || digits > COUNT_DIGITS ? 0 : strtoll(text, NULL, 10);
    if (!count)
        session_fail(session, LOYD_BAD_INPUT, NULL, "usage",
                     "--count: '%.60s' is not a whole number from 1 to 999999999999", text);
    return count;
}

/* Returns whether there was any to tell of. */
static bool note_bias(Session *session, const loyd_result *result) {
    const char *distribution = loyd_text(result, "distribution");
    if (!distribution || strcmp(distribution, "uniform") == 0) return false;
    session_note(session, strcmp(distribution, "outward") == 0
                              ? "a uniform board of this distance is out of reach; these are "
                                "nearly as far as their Manhattan distance says"
                              : "a uniform board of this distance is out of reach; some will be "
                                "likelier than others");
    return true;
}

/* After a failure the rest would fail too, or be taken for earlier ones of the sequence. */
void make_scrambles(Session *session, Scrambler *make) {
    session->describe = describe;
    bool noted = false;
    for (long long left = read_count(session);
         left && session->status == LOYD_OK && !session_stopped(); left--) {
        loyd_result *result = make(session);
        noted = noted || note_bias(session, result);
        session_take(session, result);
    }
}
