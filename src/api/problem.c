#include "api/problem.h"

#include <stdlib.h>

loyd_problem *loyd_problem_new(size_t state_size, loyd_neighbours *successors,
                               loyd_goal_test *is_goal, void *context) {
    loyd_problem *problem = malloc(sizeof *problem);
    if (problem) *problem = (loyd_problem){{state_size, successors, context}, .is_goal = is_goal};
    return problem;
}

void loyd_problem_free(loyd_problem *problem) {
    if (problem) free(problem->heuristics);
    free(problem);
}

void loyd_add_estimate(loyd_problem *problem, loyd_estimator *estimate, void *context) {
    if (!problem) return;
    UserHeuristic *heuristics =
        realloc(problem->heuristics, (problem->heuristic_count + 1) * sizeof *heuristics);
    problem->incomplete |= !heuristics;
    if (!heuristics) return;
    heuristics[problem->heuristic_count++] = (UserHeuristic){estimate, context};
    problem->heuristics = heuristics;
}

int problem_estimate(const loyd_problem *problem, const void *state) {
    int largest = 0;
    for (size_t i = 0; i < problem->heuristic_count; i++) {
        int estimate = problem->heuristics[i].estimate(problem->heuristics[i].context, state);
        if (estimate < 0) return estimate;
        if (estimate > largest) largest = estimate;
    }
    return largest;
}
