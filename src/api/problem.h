/* What a loyd_problem holds. */
#ifndef LOYD_API_PROBLEM_H
#define LOYD_API_PROBLEM_H

#include "api/problem_call.h"

typedef struct {
    loyd_estimator *estimate;
    void *context;
} UserHeuristic;

struct loyd_problem {
    Graph graph;
    loyd_goal_test *is_goal;
    UserHeuristic *heuristics;
    size_t heuristic_count;
    bool incomplete; /* an estimate is missing, for lack of memory */
};

/* The largest of the problem's estimates; or a negative one, if there is such. */
int problem_estimate(const loyd_problem *problem, const void *state);

#endif
