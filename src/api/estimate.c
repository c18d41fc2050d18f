/* The public call that shows a heuristic's value and its parts. */
#include "api/estimate.h"

#include "api/solver.h"
#include "tile/heuristic/format.h"
#include "tile/heuristic/parse.h"
#include "tile/solve/method.h"
#include "tile/solve/tile_policy.h"

typedef struct {
    const Estimator *estimator;
    const Board *goal;
    const Position *position;
} EstimateCall;

static Result *add_part(Result *list, const char *heuristic, int value) {
    Result *part = result_record(list, NULL);
    result_text(part, "heuristic", heuristic);
    result_integer(part, "value", value);
    return part;
}

static Result *add_parts(Result *to, const char *combine) {
    result_text(to, "combine", combine);
    return result_list(to, "parts");
}

/* A term of one group also lists its tiles. */
static Result *add_term(Result *list, const Term *term, const Board *goal, int value) {
    Result *part = add_part(list, term_format(term, goal).text, value);
    if (term->group_count != 1) return part;
    Result *tiles = result_list(part, "tiles");
    for (Cells left = group_tiles(term->groups[0], goal); left; left &= left - 1)
        result_integer(tiles, NULL, cells_first(left));
    return part;
}

/* In the order they were written, which the look-up doesn't keep. */
static void add_groups(Result *list, const EstimateCall *call, int number, const int *parts) {
    const Term *term = &call->estimator->heuristic.terms[number];
    const Lookup *lookup = &call->estimator->lookups[number];
    for (int i = 0; i < term->group_count; i++) {
        Term group = {term->kind, 1, .groups = {term->groups[i]}};
        add_term(list, &group, call->goal, parts[lookup->group[cells_first(term->groups[i])]]);
    }
}

static void add_shares(Result *to, const EstimateCall *call, int number, const int *parts) {
    const Term *term = &call->estimator->heuristic.terms[number];
    Result *list = add_parts(to, "sum");
    if (term->group_count) {
        add_groups(list, call, number, parts);
    } else if (term->kind == TERM_LINEAR_CONFLICT) {
        int manhattan = position_manhattan(call->position);
        add_part(list, "manhattan", manhattan);
        add_part(list, "conflicts", *parts - manhattan);
    } else if (term->kind == TERM_WALKING_DISTANCE) {
        add_part(list, "rows", walking_node_distance(parts[BY_ROWS]));
        add_part(list, "columns", walking_node_distance(parts[BY_COLUMNS]));
    } else {
        add_part(list, term_name(term->kind), *parts);
    }
}

static void add_terms(Result *to, const EstimateCall *call, const int *parts) {
    const Heuristic *heuristic = &call->estimator->heuristic;
    Result *list = add_parts(to, "max");
    for (int number = 0; number < heuristic->term_count; number++) {
        const Term *term = &heuristic->terms[number];
        Result *part = add_term(list, term, call->goal, term_value(term, parts));
        if (term_parts(term) > 1 || term->kind == TERM_LINEAR_CONFLICT)
            add_shares(part, call, number, parts);
        parts += term_parts(term);
    }
}

static Result *appraise(const Instance *instance, const char *heuristic, const Engine *engine) {
    Position *position = position_new(instance->board, instance->goal);
    if (!position) return NULL;
    EstimateCall call = {&engine->estimator, instance->goal, position};
    int parts[MAX_PARTS];
    Result *result = instance_result(instance, LOYD_OK, "estimated");
    result_text(result, "heuristic", heuristic);
    result_integer(result, "value", estimator_start(&engine->estimator, position, parts));
    result_integer(result, "table_bytes", (int64_t)engine->table_bytes);
    if (engine->estimator.heuristic.term_count == 1)
        add_shares(result, &call, 0, parts);
    else
        add_terms(result, &call, parts);
    free(position);
    return result;
}

static Result *give_up(const Instance *instance, const Error *error) {
    if (error->fault != FAULT_STOPPED) return result_error(instance->entry->source, error);
    return instance_limit(instance, "interrupted");
}

static Result *answer(loyd_solver *solver, const Instance *instance) {
    Resources *resources = solver_resources(solver);
    if (!resources) return NULL;
    resources_trim(resources);
    const char *heuristic = estimate_heuristic(&solver->options);
    Error error;
    if (!counts_steps(instance->metric, "a heuristic's estimate", &error))
        return give_up(instance, &error);
    TilePolicy *policy =
        tile_policy_for(resources, instance->goal, instance->metric, heuristic, &error);
    if (!policy) return give_up(instance, &error);
    if (!instance_solvable(instance)) return instance_refusal(instance);
    Monitor monitor;
    solver_monitor(solver, &monitor);
    if (!policy->engine && !resources_upgrade(resources, &policy->base, 0, &monitor, &error))
        return give_up(instance, &error);
    if (monitor.interrupted) return instance_limit(instance, "interrupted");
    return appraise(instance, heuristic, policy->engine);
}

loyd_result *loyd_estimate(loyd_solver *solver, const loyd_board *board) {
    Instance instance;
    Result *result = instance_open(&instance, &solver->options.tile, board);
    if (result) return result;
    result = answer(solver, &instance);
    instance_close(&instance);
    return result_finish(result);
}
