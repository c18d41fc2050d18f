#include "option.h"

#include <stddef.h>

const Option options[OPTIONS] = {
    [OPTION_OPTIMAL] = {"optimal", NULL, "accept only a proven shortest solution",
                        .for_solver = true},
    [OPTION_TIME] =
        {"time", "SECONDS",
         "time for each board (default: no limit up to 16 cells or with --optimal, else 5)",
         .for_solver = true},
    [OPTION_MOVES] = {"moves", "MOVES|FILE",
                      "the moves to replay (default: those that come with a board in JSON)",
                      .for_solver = false},
    [OPTION_SHOW] = {"show", NULL, "draw each board along the way", .for_solver = true},
    [OPTION_HEURISTIC] =
        {"heuristic", "H",
         "the estimate to use, such as 6-6-3 or 7-8 (default: chosen to suit the work)",
         .for_solver = true},
    [OPTION_METHOD] = {"method", "NAME", "auto, ida, branch-and-bound, greedy or fringe",
                       .for_solver = true},
    [OPTION_STEPS] = {"steps", "N", "stop after this many steps (default: 50)", .for_solver = true},
    [OPTION_SVG] = {"svg", "FILE", "draw the search tree there", .for_solver = false},
    [OPTION_DOT] = {"dot", "FILE", "write the search tree there, for Graphviz",
                    .for_solver = false},
    [OPTION_PORTABLE] = {"portable", NULL, "leave CPU-specific code unused", .for_solver = true},
    [OPTION_ALL] = {"all", NULL, "remove every table", .for_solver = false},
    [OPTION_GOAL] = {"goal", "GOAL", "last (default), first, snail, a board, or a file with one",
                     .for_solver = true},
    [OPTION_SIZE] = {"size", "WxH", "the shape, where the input doesn't show it",
                     .for_solver = true},
    [OPTION_NOTATION] = {"notation", "NAME",
                         "blank (default; RRD: the way the blank goes), tile (L2U: the way the "
                         "tiles go) or numbers (7 8 5: the tiles that move)",
                         .for_solver = true},
    [OPTION_METRIC] = {"metric", "NAME", "stm (default): each tile's step counts 1",
                       .for_solver = true},
    [OPTION_THREADS] = {"threads", "N", "threads to use (default: one for each usable CPU)",
                        .for_solver = true},
    [OPTION_MEMORY] = {"memory", "SIZE",
                       "cap on tables and search together, such as 500M or 4G (default: half of "
                       "what the process may use)",
                       .for_solver = true},
    [OPTION_TABLES] = {"tables", "DIR",
                       "the table cache (default: $LOYD_TABLES, else loyd in the XDG cache folder)",
                       .for_solver = true},
    [OPTION_JSON] = {"json", NULL, "print one JSON object a line", .for_solver = false},
    [OPTION_QUIET] = {"quiet", NULL, "print no notes and no progress", .letter = 'q'},
    [OPTION_PROGRESS] = {"progress", NULL, "show progress even when not on a terminal",
                         .for_solver = false},
    [OPTION_HELP] = {"help", NULL, "print this help", .letter = 'h'},
    [OPTION_VERSION] = {"version", NULL, "print the version", .letter = 'V'},
};
