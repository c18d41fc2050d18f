/* What the user asked for. Each option is declared once, in options.c. */
#ifndef LOYD_API_OPTIONS_H
#define LOYD_API_OPTIONS_H

#include "run/schedule.h"
#include "table/budget.h"
#include "text/text.h"
#include "tile/solve/tile_options.h"

/* The metrics of the cube, and of puzzles from a definition. */
typedef enum { HALF_TURNS, QUARTER_TURNS, TURN_METRICS } TurnMetric;

static inline const char *turn_metric_name(TurnMetric metric) {
    return metric == QUARTER_TURNS ? "qtm" : "htm";
}

/* {0} is the defaults, and a number that is 0 was not given. */
typedef struct {
    ResourceOptions resources;
    Limits limits;
    TileOptions tile; /* which also keeps the text of a cube's or a puzzle's goal */
    char *generators;
    TurnMetric turn_metric;
    char *checkpoint;
    int steps;
    bool all;
    int max_solutions;
    bool has_seed;
    uint64_t seed;
    int distance;
    char *stages;
} Options;

static inline size_t most_solutions(const Options *options) {
    enum { DEFAULT_SOLUTIONS = 100000 };
    return (size_t)(options->max_solutions ? options->max_solutions : DEFAULT_SOLUTIONS);
}

/* What remains of the "stages". Semicolons part them if there are any, as a goal may hold commas.
 */
typedef struct {
    Text rest;
    const char *breaks;
} StageList;

static inline StageList stage_list(const char *stages) {
    return (StageList){text_trim(text_of(stages), " \n"), strchr(stages, ';') ? ";" : ","};
}

/* Empty after the last. */
static inline Text stage_list_next(StageList *list) {
    return text_word(&list->rest, list->breaks);
}

/* Makes one of those the goal. Returns its name, to be freed; or NULL, with an error. */
char *options_set_stage(Options *options, Text stage, Error *error);

typedef enum {
    OPTION_SWITCH,
    OPTION_NUMBER,
    OPTION_TEXT,
    OPTION_SHAPE,
    OPTION_BOARD,
    OPTION_PATH,
    OPTION_KINDS
} OptionKind;

/* What an option may be for, as bits. */
enum { FOR_BOARD = 1, FOR_CUBE = 2, FOR_PUZZLE = 4, FOR_ALL = 7 };

/* Sets one option, or with `value` NULL its default. Changes nothing if it fails. */
typedef bool Setter(Options *options, const char *value, Error *error);

typedef struct {
    const char *name;
    Setter *set;
    OptionKind kind;
    unsigned subjects;
    const char *value; /* what the help calls it; NULL for a switch */
    const char *help;  /* "{}" stands for the choices, of which the first is the default */
    const char *(*choice)(int index); /* NULL past the last; is NULL itself if there are none */
    unsigned feature;                 /* that a method must support to take it, if not all do */
} OptionSpec;

/* Ends with a row that has no name. */
extern const OptionSpec option_table[];

/* NULL if there is none. */
const OptionSpec *option_spec(const char *name);

/* `value` NULL restores the default. On failure nothing changes, and a message about a bad value
 * starts with the option's name. */
bool options_set(Options *options, const char *name, const char *value, Error *error);

void options_free(Options *options);

#endif
