/* loyd scramble, and loyd cube scramble */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "loyd/cube.h"
#include "output/output.h"
#include "output/progress.h"
#include "output/result_text.h"

enum { COUNT_DIGITS = 12 };

static void describe(Session *session, const loyd_result *result) {
    if (!session->results && !session_has(session, "seed")) {
        char note[64];
        snprintf(note, sizeof note, "--seed %lld repeats this run", whole(result, "seed"));
        session_note(session, note);
    }
    if (has_status(result, "limit")) {
        say("loyd", loyd_text(result, "explanation"));
    } else {
        print("%s\n", loyd_text(result, loyd_has(result, "cube") ? "scramble" : "board"));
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

/* After a failure the rest would fail too, or be taken for earlier ones of the sequence. */
static void make_each(Session *session, loyd_result *(*make)(loyd_solver *solver)) {
    session->describe = describe;
    for (long long left = read_count(session);
         left && session->status == LOYD_OK && !session_stopped(); left--) {
        loyd_result *result = make(session->solver);
        progress_end();
        session_receive(session, result);
        loyd_result_free(result);
    }
}

static void run(Session *session) {
    make_each(session, loyd_scramble);
}

static void run_cube(Session *session) {
    make_each(session, loyd_cube_scramble);
}

const Command scramble_command = {
    .name = "scramble",
    .summary = "make random boards that can be solved",
    .details = "Prints random boards, one a line. Each solvable board but the solved one is as "
               "likely as any other, and a seed gives the same boards on every machine. With "
               "--distance, each is proven to need exactly that many moves. The size is 4x4 unless "
               "--size or --goal says otherwise.",
    .example = "loyd scramble --size 3x3 --distance 20 --count 5",
    .options = "time count seed distance",
    .own_help = {{"time", "time to find each board of a --distance (default: 60)"}},
    .run = run,
};

const Command cube_scramble_command = {
    .group = "cube",
    .name = "scramble",
    .summary = "make random scrambles of Rubik's cube",
    .details =
        "Prints scrambles, one a line. Each state of the cube is as likely as any other, and "
        "a seed gives the same scrambles on every machine.",
    .example = "loyd cube scramble --count 5",
    .options = "count seed",
    .subject = FOR_CUBE,
    .run = run_cube,
};
