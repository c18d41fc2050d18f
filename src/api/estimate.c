/* The public call that shows a heuristic's value and its parts. */
#include "api/estimate.h"

#include "api/estimate_parts.h"
#include "api/solver.h"
#include "tile/solve/labelled_policy.h"
#include "tile/solve/tile_policy.h"

TablePolicy *estimate_policy(Resources *resources, const Options *options, const Instance *instance,
                             Error *error) {
    resources_trim(resources);
    const char *heuristic = estimate_heuristic(options);
    if (!counts_steps(instance->metric, "a heuristic's estimate", error)) return NULL;
    if (instance->rules)
        return (TablePolicy *)labelled_policy_named(resources, instance->rules, heuristic, error);
    return (TablePolicy *)tile_policy_for(resources, instance->goal, instance->metric, heuristic,
                                          error);
}

static Result *appraise(const Instance *instance, const char *heuristic,
                        const TablePolicy *policy) {
    Result *result = instance_result(instance, LOYD_OK, "estimated");
    result_text(result, "heuristic", heuristic);
    bool added =
        instance->rules
            ? add_labelled_estimate(result, instance,
                                    labelled_policy_estimator((const LabelledPolicy *)policy))
            : add_estimate(result, instance, ((const TilePolicy *)policy)->engine);
    if (instance->rules) instance_add_metric(instance, result);
    if (added) return result;
    loyd_result_free(result);
    return NULL;
}

static Result *give_up(const Instance *instance, const Error *error) {
    if (error->fault != FAULT_STOPPED) return result_error(instance->entry->source, error);
    return instance_limit(instance, "interrupted");
}

static Result *answer(loyd_solver *solver, const Instance *instance) {
    Resources *resources = solver_resources(solver);
    if (!resources) return NULL;
    Error error;
    TablePolicy *policy = estimate_policy(resources, &solver->options, instance, &error);
    if (!policy) return give_up(instance, &error);
    if (!instance_solvable(instance)) return instance_refusal(instance);
    Monitor monitor;
    solver_monitor(solver, &monitor);
    if (!policy->loaded && !resources_upgrade(resources, policy, 0, &monitor, &error))
        return give_up(instance, &error);
    if (monitor.interrupted) return instance_limit(instance, "interrupted");
    return appraise(instance, estimate_heuristic(&solver->options), policy);
}

loyd_result *loyd_estimate(loyd_solver *solver, const loyd_board *board) {
    Instance instance;
    Result *result = instance_open(&instance, &solver->options.tile, board);
    if (result) return result;
    result = answer(solver, &instance);
    instance_close(&instance);
    return result_finish(result);
}
