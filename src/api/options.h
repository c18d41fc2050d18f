/* What the user asked for. Each option is declared once, in options.c. */
#ifndef LOYD_API_OPTIONS_H
#define LOYD_API_OPTIONS_H

#include "tile/board/goal.h"
#include "tile/board/metric.h"
#include "tile/notation/move_text.h"

typedef enum {
    METHOD_AUTO,
    METHOD_IDA,
    METHOD_BRANCH_AND_BOUND,
    METHOD_GREEDY,
    METHOD_FRINGE,
    METHODS
} Method;

const char *method_name(Method method);

/* {0} is the defaults. */
typedef struct {
    Shape size; /* {0, 0} if not given */
    bool has_goal;
    StandardGoal standard_goal; /* unless `goal_text` is set */
    char *goal_text;            /* a board, which may need the shape of the one to be solved */
    Board *goal;                /* `goal_text` as read alone, if it shows a shape */
    bool has_notation;
    Notation notation;
    bool has_metric;
    Metric metric;
    int threads;     /* 0 if not given */
    uint64_t memory; /* bytes; 0 if not given */
    char *tables;
    bool has_time;
    double time;
    bool optimal;
    bool show;
    bool portable; /* leave CPU-specific code unused */
    char *heuristic;
    char *checkpoint;
    Method method;
    bool alone; /* not an option: keeps each board to one thread, for fair comparisons */
    int steps;  /* 0 if not given */
    bool all;
    int max_solutions; /* 0 if not given */
    bool has_seed;
    uint64_t seed;
    int distance; /* 0 if not given */
} Options;

/* `value` NULL restores the default. On failure nothing changes, and a message about a bad value
 * starts with the option's name. */
bool options_set(Options *options, const char *name, const char *value, Error *error);

void options_free(Options *options);

#endif
