#include "puzzle/solve/puzzle_method.h"

#include <stdlib.h>

#include "puzzle/classroom/puzzle_problem.h"
#include "puzzle/solve/puzzle_proof.h"

static bool load_nothing(TablePolicy *policy, Resources *resources, int level, Monitor *monitor,
                         Error *error) {
    (void)policy, (void)resources, (void)level, (void)monitor, (void)error;
    return true;
}

/* All puzzles share it. */
static TablePolicy *policy_without_tables(Resources *resources) {
    static const PolicyKind kind = {.load = load_nothing};
    for (TablePolicy *policy = resources->policies; policy; policy = policy->next)
        if (policy->kind == &kind) return policy;
    TablePolicy *policy = malloc(sizeof *policy);
    if (!policy) return NULL;
    *policy = (TablePolicy){&kind, .level_count = 1};
    resources_add(resources, policy);
    return policy;
}

TablePolicy *puzzle_method_policy(Resources *resources, const PuzzleInstance *instance,
                                  const PuzzleStrategy *strategy) {
    if (strategy->heuristic != BY_TABLES) return policy_without_tables(resources);
    Levels levels = puzzle_strategy_is_tuned(strategy) ? LEVELS_THAT_PAY : FIXED_LEVEL;
    return (TablePolicy *)puzzle_policy_for(resources, instance->puzzle, instance->hash, levels);
}

static SearchStatus search_with(Job *job, PuzzleEstimator estimator) {
    const PuzzleJob *self = puzzle_job(job);
    Strategy strategy = self->strategy.general;
    if (!job->search.counted) strategy.max_nodes = 0; /* the job sees to that */
    SearchStatus status = puzzle_problem_search(self->instance.puzzle, self->instance.position,
                                                estimator, &strategy, &job->search);
    if (status != SEARCH_EXHAUSTED || search_past_ceiling(&job->search)) return status;
    return puzzle_job_refuse(job, "a complete search has found no way to the goal");
}

SearchStatus puzzle_method_search(Job *job, Workspace *workspace) {
    const PuzzleStrategy *strategy = &puzzle_job(job)->strategy;
    if (puzzle_strategy_is_tuned(strategy)) return puzzle_search_alone(job, workspace);
    if (strategy->heuristic == BY_NONE) return search_with(job, (PuzzleEstimator){0});
    if (strategy->heuristic == BY_TABLES) {
        Pruning pruning = puzzle_policy_pruning((const PuzzlePolicy *)job->policy);
        return search_with(job, (PuzzleEstimator){.pruning = &pruning});
    }
    const PuzzleInstance *instance = &puzzle_job(job)->instance;
    Misplaced *misplaced =
        misplaced_new(instance->puzzle, instance->definition, instance->move_set);
    SearchStatus status =
        misplaced ? search_with(job, (PuzzleEstimator){.misplaced = misplaced}) : SEARCH_NO_MEMORY;
    free(misplaced);
    return status;
}
