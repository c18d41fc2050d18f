/* What a loyd_problem holds. */
#ifndef LOYD_API_PROBLEM_H
#define LOYD_API_PROBLEM_H

#include "api/problem_call.h"

typedef struct {
    loyd_estimator *whole; /* or else */
    loyd_real_estimator *real;
    void *context;
} UserHeuristic;

struct loyd_problem {
    Graph graph;
    loyd_goal_test *is_goal;
    UserHeuristic *heuristics;
    size_t heuristic_count;
    bool inadmissible;
    loyd_neighbours *predecessors; /* NULL unless it has been given, with the goals */
    void *goals;
    size_t goal_count;
    bool incomplete; /* an estimate or the goals are missing, for lack of memory */
};

/* The largest of the problem's estimates; or one that is negative or NaN, if there is such. */
Cost problem_estimate(const loyd_problem *problem, const void *state);

#endif
