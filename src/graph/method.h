/* The table of methods: what each supports, and how it searches a Problem. */
#ifndef LOYD_GRAPH_METHOD_H
#define LOYD_GRAPH_METHOD_H

#include "graph/controls.h"
#include "graph/strategy.h"

/* What a method may support. */
enum {
    WITH_ANY_PUZZLE = 1 << 0, /* beside sliding tiles */
    WITH_SLIDES = 1 << 1,     /* the multi-tile metric */
    WITH_RULES = 1 << 2,      /* stars, equal tiles and costs */
    WITH_HEURISTIC = 1 << 3,  /* one of the user's choice */
    WITH_STEERING = 1 << 4,   /* that guides it, and doesn't only give a bound */
    WITH_CHECKPOINT = 1 << 5,
    WITH_TASKS = 1 << 6,     /* all threads on one board, and clusters */
    WITH_CEILING = 1 << 7,   /* it proves "none is that short", and so may be given a solution */
    WITH_IMPROVING = 1 << 8, /* beams, trials and turns help it along */
    WITH_COUNTS = 1 << 9,    /* that others can reproduce; so also an order and a rule for ties */
    WITH_OPEN_LIST = 1 << 10,
    WITH_BATCH = 1 << 11, /* and so a Model */
    WITH_WEIGHT = 1 << 12,
    WITH_WIDTH = 1 << 13,
    WITH_DEPTH = 1 << 14,
};

/* It ends as SEARCH_FOUND if it has the paths that it was to find; they are proven cheapest only if
 * they meet the lower bound. It ends as SEARCH_EXHAUSTED if no other goal can be reached. The
 * result is to be freed however it ends. */
typedef SearchStatus ProblemSearch(const Problem *problem, const Strategy *strategy,
                                   const Controls *controls, SearchResult *result);

typedef struct {
    const char *name;
    unsigned supports;
    ProblemSearch *search; /* NULL for one that only sliding tiles have */
} Method;

extern const Method methods[METHODS + 1];

const Method *strategy_method(const Strategy *strategy);

/* What the strategy asks of its method. */
unsigned strategy_features(const Strategy *strategy);

/* A copy without the parameters that its method has no use for. */
Strategy strategy_trimmed(const Strategy *strategy);

const char *ties_name(Ties ties);

typedef struct {
    char text[200];
} MethodNames;

/* Of those that support all of `features`, as "auto, ida or greedy". */
MethodNames method_names(unsigned features);

/* Refuses, with the reason, if the method lacks any of `features`. */
bool method_check(const Method *method, unsigned features, Error *error);

#endif
