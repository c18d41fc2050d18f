/* The table of methods: what each supports, runs and reports. */
#ifndef LOYD_TILE_SOLVE_METHOD_H
#define LOYD_TILE_SOLVE_METHOD_H

#include "tile/classroom/labelled_problem.h"
#include "tile/classroom/stages.h"
#include "tile/solve/engine.h"
#include "tile/solve/instance.h"

typedef enum {
    METHOD_AUTO,
    METHOD_IDA,
    METHOD_BRANCH_AND_BOUND,
    METHOD_GREEDY,
    METHOD_FRINGE,
    METHODS
} MethodId;

/* What a method may support. */
enum {
    WITH_SLIDES = 1 << 0,    /* the multi-tile metric */
    WITH_HEURISTIC = 1 << 1, /* one of the user's choice */
    WITH_CHECKPOINT = 1 << 2,
    WITH_TASKS = 1 << 3,     /* all threads on one board, and clusters */
    WITH_CEILING = 1 << 4,   /* it proves "none is that short", and so may be given a solution */
    WITH_IMPROVING = 1 << 5, /* beams, trials and turns help it along */
    WITH_RULES = 1 << 6,     /* stars, equal tiles and costs */
};

typedef struct {
    const char *name;
    unsigned supports;
    /* Unless the user names one: for an ordinary goal, and under rules. NULL leaves it to the table
     * policy. */
    const char *heuristic, *labelled_heuristic;
    Shape shape; /* the only one that it solves, or {0, 0} */

    /* It has either these two searches, of which the second is for rules and a named heuristic, */
    SearchStatus (*search)(const Engine *engine, Workspace *workspace, const Position *position,
                           Search *search);
    SearchStatus (*search_labelled)(LabelledStart start, Search *search);
    /* or stages. */
    Stages (*stages)(const Board *goal);

    /* Adds the fields that only this method has; may be NULL. */
    void (*report)(const Instance *instance, const Search *search, bool found, Result *result);
} Method;

extern const Method methods[METHODS];

typedef struct {
    char text[200];
} MethodNames;

/* Of those that support all of `features`, as "auto, ida or greedy". */
MethodNames method_names(unsigned features);

/* Refuses, with the reason, if the method lacks any of `features` or isn't for the shape, which may
 * be {0, 0} for any. */
bool method_check(const Method *method, unsigned features, Shape shape, Error *error);

/* Refuses `what`, a command or an option that counts single steps, under another metric. */
bool counts_steps(Metric metric, const char *what, Error *error);

/* The text of the heuristic to search with, or NULL. */
static inline const char *method_heuristic(const TileOptions *options, const Instance *instance) {
    const Method *method = &methods[options->method];
    if (options->heuristic) return options->heuristic;
    return instance->rules ? method->labelled_heuristic : method->heuristic;
}

#endif
