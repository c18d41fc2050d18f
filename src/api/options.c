#include "api/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/parse_number.h"
#include "cube/notation/rules_reader.h"
#include "text/text.h"
#include "tile/notation/costs.h"
#include "tile/notation/labelled_goal.h"
#include "tile/notation/reader.h"
#include "tile/notation/size.h"
#include "tile/solve/method.h"

enum {
    MAX_THREADS = 1024,
    MAX_DEVICE_NUMBER = 1023,
    MAX_SHOWN_STEPS = 10000,
    MAX_WEIGHT = 1000000,
    MAX_SECONDS = 1000000000,
    MAX_COUNT = 100000000
};

/* The largest whole number that every reader of JSON keeps exact. */
static const uint64_t MAX_EXACT = ((uint64_t)1 << 53) - 1;

static const char *const DEVICE_NAMES[FIRST_DEVICE] = {
    [DEVICE_AUTO] = "auto", [DEVICE_CPU] = "cpu", [DEVICE_GPUS] = "gpu"};

static bool refuse(Error *error, const char *value, const char *wanted) {
    return fail_input(error, "option", "'%.60s' is not %s", value, wanted);
}

static bool set_text(char **text, const char *value, Error *error) {
    char *copy = value ? strdup(value) : NULL;
    if (value && !copy) return fail_memory(error);
    free(*text);
    *text = copy;
    return true;
}

static bool set_switch(bool *on, const char *value, Error *error) {
    bool is_true = value && strcmp(value, "true") == 0;
    if (value && !is_true && strcmp(value, "false") != 0)
        return refuse(error, value, "true or false");
    *on = is_true;
    return true;
}

/* 0 stands for none. */
/* Without a value it is 0. */
static bool set_whole(uint64_t *whole, uint64_t least, uint64_t most, const char *value,
                      Error *error) {
    uint64_t number = 0;
    if (value && (!read_count(value, &number) || number < least || number > most))
        return fail_input(error, "option",
                          "'%.60s' is not a whole number from %" PRIu64 " to %" PRIu64, value,
                          least, most);
    *whole = number;
    return true;
}

static bool set_count(int *count, int most, const char *value, Error *error) {
    uint64_t number = 0;
    if (!set_whole(&number, 1, (uint64_t)most, value, error)) return false;
    *count = (int)number;
    return true;
}

/* 0 stands for none. */
static bool set_bytes(uint64_t *size, const char *value, Error *error) {
    uint64_t bytes = 0;
    if (value && (!read_bytes(value, &bytes) || bytes == 0))
        return refuse(error, value, "a size such as 500M or 4G");
    *size = bytes;
    return true;
}

static bool set_size(Options *options, const char *value, Error *error) {
    Shape size = {0, 0};
    if (value && !read_shape(value, &size, error)) return false;
    options->tile.size = size;
    return true;
}

static bool set_standard_goal(Options *options, StandardGoal goal, bool given) {
    free(options->tile.goal_text);
    free(options->tile.goal);
    options->tile.goal_text = NULL;
    options->tile.goal = NULL;
    options->tile.standard_goal = goal;
    options->tile.has_goal = given;
    return true;
}

static bool is_word_for_goal(Text word) {
    return partial_goal_named(word) < PARTIAL_GOALS || cube_goal_is_named(word) ||
           word.size >= FACELETS;
}

/* Text that is no board by itself may yet be one in the shape of the board to be solved, or be a
 * cube's or a puzzle's. Only a lone word with no digit is taken for a mistyped name. */
static bool set_custom_goal(Options *options, const char *text, Error *error) {
    if (!strpbrk(text, "0123456789 \n_*/?") && !is_word_for_goal(text_of(text)))
        return refuse(error, text, "last, first, snail, row, fringe or a board");
    Labels *labels = read_goal_labels(text, (Shape){0, 0}, error), *names = NULL;
    if (!labels && error->fault != FAULT_INPUT) return false;
    bool ordinary = labels && labels_are_ordinary(labels);
    Board *goal = ordinary ? labels_to_board(labels, &names) : NULL;
    free(labels);
    if ((ordinary && !goal) || !set_text(&options->tile.goal_text, text, error)) {
        free(goal);
        return fail_memory(error);
    }
    free(options->tile.goal);
    options->tile.goal = goal;
    options->tile.has_goal = true;
    return true;
}

static bool set_goal(Options *options, const char *value, Error *error) {
    if (!value) return set_standard_goal(options, GOAL_LAST, false);
    for (StandardGoal goal = 0; goal < STANDARD_GOALS; goal++) {
        if (strcmp(value, goal_name(goal)) == 0) return set_standard_goal(options, goal, true);
    }
    return set_custom_goal(options, value, error);
}

char *options_set_stage(Options *options, Text stage, Error *error) {
    stage = text_trim(stage, " \n");
    char *name = calloc(stage.size + 1, 1);
    if (!name) fail_memory(error);
    if (name && set_goal(options, memcpy(name, stage.start, stage.size), error)) return name;
    free(name);
    return NULL;
}

static bool check_stages(const char *value, Error *error) {
    StageList list = stage_list(value);
    Text stage = stage_list_next(&list);
    bool sound = stage.size || refuse(error, value, "a list of goals, such as row,fringe");
    for (; sound && stage.size; stage = stage_list_next(&list)) {
        Options trial = {0};
        char *name = options_set_stage(&trial, stage, error);
        sound = name != NULL;
        free(name);
        set_goal(&trial, NULL, error);
    }
    return sound;
}

static bool set_stages(Options *options, const char *value, Error *error) {
    return (!value || check_stages(value, error)) && set_text(&options->stages, value, error);
}

static bool set_notation(Options *options, const char *value, Error *error) {
    Notation notation = NOTATION_BLANK;
    if (value && !notation_named(value, &notation, error)) return false;
    options->tile.notation = notation;
    options->tile.has_notation = value != NULL;
    return true;
}

static bool set_metric(Options *options, const char *value, Error *error) {
    TurnMetric turns = value ? HALF_TURNS : TURN_METRICS;
    while (turns < TURN_METRICS && !text_among(text_of(value), turn_metric_name(turns))) turns++;
    bool for_boards = value && turns == TURN_METRICS;
    Metric metric = METRIC_STM;
    bool heavy = false;
    if (for_boards && !metric_named(value, &metric, &heavy, error))
        return refuse(error, value, "stm, mtm or heavy, nor htm or qtm");
    options->tile.heavy = heavy;
    options->tile.metric = metric;
    options->tile.has_metric = for_boards;
    options->tile.foreign_metric = turns < TURN_METRICS ? turn_metric_name(turns) : NULL;
    options->turn_metric = turns < TURN_METRICS ? turns : HALF_TURNS;
    return true;
}

static bool set_costs(Options *options, const char *value, Error *error) {
    return (!value || costs_check(value, error)) && set_text(&options->tile.costs, value, error);
}

static bool set_generators(Options *options, const char *value, Error *error) {
    if (value && text_is_all(text_of(value), ", "))
        return refuse(error, value, "a list of moves, such as R,U,F2");
    return set_text(&options->generators, value, error);
}

static bool set_threads(Options *options, const char *value, Error *error) {
    return set_count(&options->resources.threads, MAX_THREADS, value, error);
}

static bool set_memory(Options *options, const char *value, Error *error) {
    return set_bytes(&options->resources.memory, value, error);
}

static bool set_device(Options *options, const char *value, Error *error) {
    for (int device = DEVICE_AUTO; device < FIRST_DEVICE; device++) {
        if (value && strcmp(value, DEVICE_NAMES[device]) != 0) continue;
        options->resources.device = device;
        return true;
    }
    uint64_t number = 0;
    if (!read_count(value, &number) || number > MAX_DEVICE_NUMBER)
        return refuse(error, value, "auto, cpu, gpu or a device's number");
    options->resources.device = FIRST_DEVICE + (int)number;
    return true;
}

static bool set_device_memory(Options *options, const char *value, Error *error) {
    return set_bytes(&options->resources.device_memory, value, error);
}

static bool set_tables(Options *options, const char *value, Error *error) {
    if (value && !*value) return refuse(error, value, "the name of a folder");
    return set_text(&options->resources.tables, value, error);
}

static bool set_checkpoint(Options *options, const char *value, Error *error) {
    if (value && !*value) return refuse(error, value, "the name of a file");
    return set_text(&options->checkpoint, value, error);
}

static bool set_time(Options *options, const char *value, Error *error) {
    double seconds = 0;
    if (value && (!read_real(value, &seconds) || seconds > MAX_SECONDS))
        return refuse(error, value, "a number of seconds from 0 to 1e9, such as 10 or 0.5");
    options->limits.time = seconds;
    options->limits.has_time = value != NULL;
    return true;
}

static bool set_optimal(Options *options, const char *value, Error *error) {
    return set_switch(&options->limits.optimal, value, error);
}

static bool set_show(Options *options, const char *value, Error *error) {
    return set_switch(&options->tile.show, value, error);
}

static bool set_portable(Options *options, const char *value, Error *error) {
    return set_switch(&options->resources.portable, value, error);
}

static bool set_heuristic(Options *options, const char *value, Error *error) {
    return set_text(&options->tile.heuristic, value, error);
}

static bool set_method(Options *options, const char *value, Error *error) {
    for (int method = METHOD_AUTO; method < METHODS; method++) {
        if (value && strcmp(value, methods[method].name) != 0) continue;
        options->tile.strategy.method = (MethodId)method;
        return true;
    }
    return refuse(error, value, method_names(0).text);
}

static bool set_plain(Options *options, const char *value, Error *error) {
    return set_switch(&options->tile.strategy.plain, value, error);
}

static bool set_order(Options *options, const char *value, Error *error) {
    MoveOrder order = USUAL_ORDER;
    unsigned seen = 0;
    for (int i = 0; value && strlen(value) == DIRECTIONS && i < DIRECTIONS; i++) {
        Direction direction = 0;
        while (direction < DIRECTIONS &&
               direction_letter(direction) != toupper((unsigned char)value[i]))
            direction++;
        order.directions[i] = (uint8_t)direction;
        seen |= 1U << direction;
    }
    if (value && seen != (1U << DIRECTIONS) - 1)
        return refuse(error, value, "the letters U, D, L and R, once each, such as ULRD");
    options->tile.order = order;
    options->tile.has_order = value != NULL;
    return true;
}

static bool set_ties(Options *options, const char *value, Error *error) {
    for (Ties ties = 0; ties < TIE_RULES; ties++) {
        if (value && strcmp(value, ties_name(ties)) != 0) continue;
        options->tile.strategy.ties = ties;
        options->tile.strategy.has_ties = value != NULL;
        return true;
    }
    return refuse(error, value, "deep, first or last");
}

static bool set_depth(Options *options, const char *value, Error *error) {
    uint64_t depth = 0;
    if (!set_whole(&depth, 0, MAX_COUNT, value, error)) return false;
    options->tile.strategy.depth = (int)depth;
    options->tile.strategy.has_depth = value != NULL;
    return true;
}

static bool set_weight(Options *options, const char *value, Error *error) {
    double weight = 0;
    if (value && (!read_real(value, &weight) || weight < 1 || weight > MAX_WEIGHT))
        return refuse(error, value, "a number from 1 to 1000000, such as 2 or 1.5");
    options->tile.strategy.weight = weight;
    return true;
}

static bool set_width(Options *options, const char *value, Error *error) {
    return set_count(&options->tile.strategy.width, MAX_COUNT, value, error);
}

static bool set_batch(Options *options, const char *value, Error *error) {
    return set_count(&options->tile.strategy.batch, MAX_COUNT, value, error);
}

static bool set_max_nodes(Options *options, const char *value, Error *error) {
    return set_whole(&options->tile.strategy.max_nodes, 1, MAX_EXACT, value, error);
}

static bool set_steps(Options *options, const char *value, Error *error) {
    return set_count(&options->steps, MAX_SHOWN_STEPS, value, error);
}

static bool set_all(Options *options, const char *value, Error *error) {
    return set_switch(&options->all, value, error);
}

static bool set_max_solutions(Options *options, const char *value, Error *error) {
    return set_count(&options->max_solutions, MAX_COUNT, value, error);
}

static bool set_seed(Options *options, const char *value, Error *error) {
    if (!set_whole(&options->seed, 0, MAX_EXACT, value, error)) return false;
    options->has_seed = value != NULL;
    return true;
}

static bool set_distance(Options *options, const char *value, Error *error) {
    return set_count(&options->distance, MAX_COUNT, value, error);
}

/* ---- The table ---- */

static const char *method_choice(int index) {
    return index < METHODS ? methods[index].name : NULL;
}

static const char *ties_choice(int index) {
    return index < TIE_RULES ? ties_name((Ties)index) : NULL;
}

static const char *goal_choice(int index) {
    if (index < STANDARD_GOALS) return goal_name((StandardGoal)index);
    index -= STANDARD_GOALS;
    return index < PARTIAL_GOALS ? partial_goal_name((PartialGoal)index) : NULL;
}

static const char *notation_choice(int index) {
    return index < NOTATIONS ? notation_name((Notation)index) : NULL;
}

static const char *metric_choice(int index) {
    if (index < METRICS) return metric_name((Metric)index);
    if (index == METRICS) return "heavy";
    index -= METRICS + 1;
    return index < TURN_METRICS ? turn_metric_name((TurnMetric)index) : NULL;
}

static const char *device_choice(int index) {
    return index < FIRST_DEVICE ? DEVICE_NAMES[index] : NULL;
}

/* Heuristics and sizes are too many to list, so these are the usual ones. */
static const char *heuristic_choice(int index) {
    static const char *const usual[] = {
        "none",    "misplaced", "manhattan", "linear-conflict", "walking-distance",
        "fringe",  "corner",    "5-5-5",     "6-6-3",           "7-8",
        "6-6-6-6", "tables",    NULL};
    return usual[index];
}

static const char *size_choice(int index) {
    static const char *const usual[] = {"3x3", "4x4", "5x5", NULL};
    return usual[index];
}

const OptionSpec option_table[] = {
    {"optimal", set_optimal, OPTION_SWITCH, FOR_ALL,
     .help = "accept only a proven shortest solution"},
    {"time", set_time, OPTION_NUMBER, FOR_ALL, "SECONDS",
     .help = "time for each board (default: no limit up to 16 cells, else 5)"},
    {"show", set_show, OPTION_SWITCH, FOR_BOARD, .help = "draw each board along the way"},
    {"method", set_method, OPTION_TEXT, FOR_BOARD | FOR_PUZZLE, "NAME", .help = "{}",
     .choice = method_choice},
    {"heuristic", set_heuristic, OPTION_TEXT, FOR_BOARD | FOR_PUZZLE, "H",
     .help = "the estimate of the moves that remain", .choice = heuristic_choice,
     .feature = WITH_HEURISTIC},
    {"plain", set_plain, OPTION_SWITCH, FOR_BOARD | FOR_PUZZLE,
     .help = "make ida the textbook's, with counts that others can reproduce"},
    {"order", set_order, OPTION_TEXT, FOR_BOARD, "ORDER",
     .help = "the order in which children are generated, by the blank's direction (default: LRDU)",
     .feature = WITH_COUNTS},
    {"ties", set_ties, OPTION_TEXT, FOR_BOARD | FOR_PUZZLE, "RULE",
     .help = "which of equal nodes is expanded first: {}", .choice = ties_choice,
     .feature = WITH_COUNTS},
    {"depth", set_depth, OPTION_NUMBER, FOR_BOARD | FOR_PUZZLE, "N",
     .help = "the most moves that dfs or iterative-deepening may try", .feature = WITH_DEPTH},
    {"weight", set_weight, OPTION_NUMBER, FOR_BOARD | FOR_PUZZLE, "W",
     .help = "what weighted-astar multiplies the estimate by (default: 2)", .feature = WITH_WEIGHT},
    {"width", set_width, OPTION_NUMBER, FOR_BOARD | FOR_PUZZLE, "N",
     .help = "the nodes of each depth that beam expands (default: 100)", .feature = WITH_WIDTH},
    {"batch", set_batch, OPTION_NUMBER, FOR_BOARD | FOR_PUZZLE, "N",
     .help = "the best nodes that are expanded together (default: 1)", .feature = WITH_BATCH},
    {"max-nodes", set_max_nodes, OPTION_NUMBER, FOR_BOARD | FOR_PUZZLE, "N",
     .help = "give up rather than generate more nodes"},
    {"checkpoint", set_checkpoint, OPTION_PATH, FOR_ALL, "FILE",
     .help = "save progress there, and resume from it"},
    {"steps", set_steps, OPTION_NUMBER, FOR_BOARD, "N",
     .help = "stop after this many steps (default: 50)"},
    {"portable", set_portable, OPTION_SWITCH, FOR_ALL, .help = "leave CPU-specific code unused"},
    {"device", set_device, OPTION_TEXT, FOR_BOARD | FOR_CUBE, "NAME",
     .help = "where proofs run: {}, or a number from 'loyd devices'", .choice = device_choice},
    {"device-memory", set_device_memory, OPTION_TEXT, FOR_BOARD | FOR_CUBE, "SIZE",
     .help = "cap on each device's memory (default: half of it)"},
    {"all", set_all, OPTION_SWITCH, FOR_ALL, .help = "list every shortest solution"},
    {"max-solutions", set_max_solutions, OPTION_NUMBER, FOR_ALL, "N",
     .help = "with --all, list at most this many (default: 100000)"},
    {"stages", set_stages, OPTION_TEXT, FOR_BOARD, "GOALS",
     .help = "split the moves where these goals are first met, such as row,fringe"},
    {"seed", set_seed, OPTION_NUMBER, FOR_ALL, "S",
     .help = "the same seed gives the same ones (default: a fresh one)"},
    {"distance", set_distance, OPTION_NUMBER, FOR_BOARD, "D",
     .help = "make boards whose shortest solution has exactly D moves"},
    {"goal", set_goal, OPTION_BOARD, FOR_ALL, "GOAL",
     .help = "{}, a board, or a file with one; a board may have equal labels, and * for any tile",
     .choice = goal_choice},
    {"size", set_size, OPTION_SHAPE, FOR_BOARD, "WxH",
     .help = "the shape, where the input doesn't show it", .choice = size_choice},
    {"notation", set_notation, OPTION_TEXT, FOR_BOARD, "NAME",
     .help = "blank (default; RRD: the way the blank goes), tile (L2U: the way the tiles go) or "
             "numbers (7 8 5: the tiles that move)",
     .choice = notation_choice},
    {"metric", set_metric, OPTION_TEXT, FOR_ALL, "NAME",
     .help = "stm (default; each tile's step counts 1), mtm (a slide of several tiles in a line "
             "counts 1) or heavy (a step costs the tile's number); cubes and defined puzzles take "
             "htm or qtm",
     .choice = metric_choice},
    {"costs", set_costs, OPTION_TEXT, FOR_BOARD, "COSTS",
     .help = "what a step of these tiles costs, such as 1:5,2:3; others cost 1"},
    {"generators", set_generators, OPTION_TEXT, FOR_CUBE | FOR_PUZZLE, "MOVES",
     .help = "the moves that a solution may use, each with its powers, such as R,U,F2 (default: "
             "the definition's)"},
    {"threads", set_threads, OPTION_NUMBER, FOR_ALL, "N",
     .help = "threads to use (default: one for each usable CPU)"},
    {"memory", set_memory, OPTION_TEXT, FOR_ALL, "SIZE",
     .help = "cap on tables and search together, such as 500M or 4G (default: half of what the "
             "process may use)"},
    {"tables", set_tables, OPTION_PATH, FOR_ALL, "DIR",
     .help = "the table cache (default: $LOYD_TABLES, else loyd in the user's cache folder)"},
    {.name = NULL},
};

const OptionSpec *option_spec(const char *name) {
    for (const OptionSpec *spec = option_table; spec->name; spec++)
        if (strcmp(name, spec->name) == 0) return spec;
    return NULL;
}

bool options_set(Options *options, const char *name, const char *value, Error *error) {
    const OptionSpec *spec = name ? option_spec(name) : NULL;
    if (!spec) return fail_input(error, "option", "there is no option '%.60s'", name ? name : "");
    Error cause;
    if (spec->set(options, value, &cause)) return true;
    if (cause.fault != FAULT_INPUT) return fail_memory(error);
    return fail_input(error, "option", "%s: %s", name, cause.message);
}

void options_free(Options *options) {
    Error unused;
    for (const OptionSpec *spec = option_table; spec->name; spec++)
        spec->set(options, NULL, &unused);
}
