/* loyd cube verify */
#include "commands/replay.h"
#include "drawing/cube_net.h"
#include "input/cube_input.h"
#include "input/option_file.h"
#include "loyd/cube.h"
#include "output/output.h"
#include "output/result_text.h"

static void describe_unsolvable(const Session *session, const loyd_result *result) {
    print_styled(BAD, "unsolvable");
    if (session->detailed) {
        print("\n");
        print_sentences("why", result, "explanation");
        print_field(result, "cube");
        draw_net(loyd_text(result, "cube"));
    } else {
        print(": %s\n", loyd_text(result, "explanation"));
    }
}

static void describe(Session *session, const loyd_result *result) {
    begin_answer(session, result);
    if (has_status(result, "unsolvable")) {
        describe_unsolvable(session, result);
        return;
    }
    print_verdict(result);
    if (session->detailed) {
        print("\n");
        print_verdict_details(result);
        draw_net(loyd_text(result, "end"));
    } else if (has_status(result, "illegal")) {
        print(": %s\n", loyd_text(result, "explanation"));
    } else {
        print_verdict_briefly(result);
    }
}

static void answer(Session *session, CubeText *const *cubes, size_t count, const void *moves) {
    for (size_t i = 0; i < count && !session_stopped(); i++)
        session_take(session, loyd_cube_verify(session->solver, cubes[i]->text,
                                               moves ? moves : cubes[i]->moves, cubes[i]->source));
}

static void run(Session *session) {
    session->describe = describe;
    const char *given = session_value(session, "moves");
    Text file = {0};
    bool in_file = given && cube_names_file(given);
    const char *moves = in_file ? value_of_file(session, given, &file) : given;
    if (moves || !given) answer_cubes(session, answer, moves, SMALLEST_BATCH);
    text_free(&file);
}

const Command cube_verify_command = {
    .group = "cube",
    .name = "verify",
    .operands = "[CUBE | FILE...]",
    .summary = "replay moves, and say whether they solve a cube",
    .details =
        "Replays the moves on each cube, and draws where they end. A wide move counts as one, "
        "a slice move as two, and a rotation as none. The output of 'loyd cube solve --json' "
        "carries its own moves, so it can be piped in as it is.",
    .example = "loyd cube verify \"R U\" --moves \"U' R'\"",
    .options = "moves " PUZZLE_OPTIONS,
    .subject = FOR_CUBE,
    .own_help = {{"moves", "the moves to replay (default: those that come with a cube in JSON)"},
                 {"generators", "allow only these moves, each with its powers"}},
    .run = run,
};
