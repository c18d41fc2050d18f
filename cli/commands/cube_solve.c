/* loyd cube solve */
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

static loyd_result *ask(loyd_solver *solver, CubeText cube, const void *context) {
    (void)context;
    return loyd_cube_solve(solver, cube.text, cube.source);
}

static void run(Session *session) {
    session->describe = describe;
    answer_cubes(session, ask, NULL);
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
    .options = "optimal time " PUZZLE_OPTIONS " all max-solutions checkpoint portable",
    .subject = FOR_CUBE,
    .own_help = {{"optimal", "accept only a proven shortest solution; no default time limit"},
                 {"time", "time for each cube (default: 1)"},
                 {"generators", "the moves that a solution may use, each with its powers, such as "
                                "R,U or M,U (default: the six faces)"},
                 {"all", "list every shortest solution, with opposite faces in one order only"}},
    .run = run,
};
