/* loyd scramble, and loyd cube scramble */
#include "commands/scrambling.h"
#include "loyd/cube.h"

static loyd_result *make_board(Session *session) {
    return loyd_scramble(session->solver);
}

static loyd_result *make_cube(Session *session) {
    return loyd_cube_scramble(session->solver);
}

static void run(Session *session) {
    make_scrambles(session, make_board);
}

static void run_cube(Session *session) {
    make_scrambles(session, make_cube);
}

const Command scramble_command = {
    .name = "scramble",
    .summary = "make random boards that can be solved",
    .details = "Prints random boards, one a line. Each solvable board but the solved one is as "
               "likely as any other, and a seed gives the same boards on every machine. With "
               "--distance, each is proven to need exactly that many moves, and a note says if "
               "they can't be drawn evenly. The size is 4x4 unless "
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
    .options = "count seed generators",
    .subject = FOR_CUBE,
    .own_help = {{"generators",
                  "use only these moves, such as R,U, and draw from the states that they reach"}},
    .run = run_cube,
};
