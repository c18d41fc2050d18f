/* loyd cube solve */
#include <stdlib.h>

#include "drawing/cube_net.h"
#include "input/cube_input.h"
#include "loyd/cube.h"
#include "output/output.h"
#include "output/result_text.h"
#include "output/status_text.h"

static void describe(Session *session, const loyd_result *result) {
    begin_answer(session, result);
    print_outcome(result);
    if (session->detailed) {
        print_details(result);
        draw_net(loyd_text(result, "cube"));
        if (loyd_count(result, "solutions") && whole(result, "length")) print("\n");
    } else {
        print_details_briefly(result);
    }
    print_solutions(result);
}

static void answer(Session *session, CubeText *const *cubes, size_t count, const void *context) {
    (void)context;
    const char **texts = calloc(2 * count, sizeof *texts);
    if (!texts) {
        session_fail_memory(session);
        session_halt();
        return;
    }
    const char **sources = texts + count;
    for (size_t i = 0; i < count; i++) {
        texts[i] = cubes[i]->text;
        sources[i] = cubes[i]->source;
    }
    loyd_cube_solve_many(session->solver, texts, sources, count, session_receive, session);
    free((void *)texts);
}

static void run(Session *session) {
    session->describe = describe;
    answer_cubes(session, answer, NULL, loyd_batch_size(session->solver));
}

const Command cube_solve_command = {
    .group = "cube",
    .name = "solve",
    .operands = "[CUBE | FILE...]",
    .summary = "solve Rubik's cube, quickly or in the fewest moves",
    .details = "Solves a cube, or those in the files or standard input. A cube is a scramble, "
               "or 54 facelets in the order URFDLB. The moves are for the cube as it is held after "
               "the scramble.",
    .example = "loyd cube solve \"R U R' U' F2 D\"",
    .options = "optimal time " PUZZLE_OPTIONS
               " all max-solutions checkpoint portable device device-memory",
    .subject = FOR_CUBE,
    .own_help = {{"optimal", "accept only a proven shortest solution; no default time limit"},
                 {"time", "time for each cube (default: 1)"},
                 {"generators", "the moves that a solution may use, each with its powers, such as "
                                "R,U or M,U (default: the six faces)"},
                 {"all", "list every shortest solution, with opposite faces in one order only"}},
    .run = run,
};
