#include "api/problem.h"

#include <stdlib.h>
#include <string.h>

loyd_problem *loyd_problem_new(size_t state_size, loyd_neighbours *successors,
                               loyd_goal_test *is_goal, void *context) {
    loyd_problem *problem = malloc(sizeof *problem);
    if (problem) *problem = (loyd_problem){{state_size, successors, context}, .is_goal = is_goal};
    return problem;
}

void loyd_problem_free(loyd_problem *problem) {
    if (!problem) return;
    free(problem->heuristics);
    free(problem->goals);
    free(problem);
}

static void add_heuristic(loyd_problem *problem, UserHeuristic heuristic) {
    if (!problem) return;
    UserHeuristic *heuristics =
        realloc(problem->heuristics, (problem->heuristic_count + 1) * sizeof *heuristics);
    problem->incomplete |= !heuristics;
    if (!heuristics) return;
    heuristics[problem->heuristic_count++] = heuristic;
    problem->heuristics = heuristics;
}

void loyd_add_estimate(loyd_problem *problem, loyd_estimator *estimate, void *context) {
    add_heuristic(problem, (UserHeuristic){estimate, NULL, context});
}

void loyd_add_real_estimate(loyd_problem *problem, loyd_real_estimator *estimate, void *context) {
    add_heuristic(problem, (UserHeuristic){NULL, estimate, context});
}

void loyd_set_admissible(loyd_problem *problem, bool admissible) {
    if (problem) problem->inadmissible = !admissible;
}

void loyd_set_backward(loyd_problem *problem, loyd_neighbours *predecessors, const void *goals,
                       size_t count) {
    if (!problem) return;
    size_t size = problem->graph.state_size;
    bool any = goals && count && size;
    free(problem->goals);
    problem->goals = any ? calloc(count, size) : NULL;
    if (problem->goals) memcpy(problem->goals, goals, count * size);
    problem->incomplete |= any && !problem->goals;
    problem->goal_count = problem->goals ? count : 0;
    problem->predecessors = predecessors;
}

static Cost ask(const UserHeuristic *heuristic, const void *state) {
    if (heuristic->real) return heuristic->real(heuristic->context, state);
    int estimate = heuristic->whole(heuristic->context, state);
    return estimate == LOYD_UNREACHABLE ? UNREACHABLE : estimate;
}

Cost problem_estimate(const loyd_problem *problem, const void *state) {
    Cost largest = 0;
    for (size_t i = 0; i < problem->heuristic_count; i++) {
        Cost estimate = ask(&problem->heuristics[i], state);
        if (!(estimate >= 0)) return estimate;
        largest = cost_max(largest, estimate);
    }
    return largest;
}
