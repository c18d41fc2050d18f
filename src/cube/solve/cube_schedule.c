#include "cube/solve/cube_schedule.h"

#include <math.h>

#include "cube/ida/ida.h"
#include "os/clock.h"

/* Of the limit, for iterations that can't be hoped to end in a proof. */
static const double BOUND_SHARE = 0.06;

/* Of the next iteration's cost, for the two-phase search. That starts afresh each time, so a slice
 * is of use only if it is much longer than the last. */
static const double SLICE_SHARE = 0.06, SLICE_GROWTH = 4;
static const double FIRST_SLICE = 0.5e-3;

/* Of the limit, for a slice that may show a cube to be near enough for a proof. */
static const double PROBE_SHARE = 0.04;

/* Of the time left, what a proof may be expected to take. */
static const double HOPE_SHARE = 0.8;

/* For the two-phase search before the first pruning table is built, which may take all the time
 * left. */
static const double HEAD_START_SECONDS = 0.15;

/* For the two-phase search, when there is neither a pruning table nor a limit. */
static const double STAND_IN_SECONDS = 1;

typedef struct {
    CubeJob *job;
    CubeTablePolicy *policy;
    double slice;     /* the longest that the two-phase search has had */
    double allowance; /* what is left of the iterations' share */
} Plan;

static double seconds_left(const Plan *plan) {
    return plan->job->watch->deadline - clock_now();
}

static int tier_in_use(const Plan *plan) {
    return plan->policy->prune_table ? plan->policy->tier : 0;
}

static double next_seconds(const Plan *plan) {
    return cube_job_forecast(plan->job, tier_in_use(plan), plan->job->search.lower_bound);
}

/* At worst, every length below the best solution's is to be ruled out. */
static double worst_seconds(const Plan *plan, int tier) {
    return cube_job_forecast(plan->job, tier, (int)plan->job->search.moves.count - 1);
}

static bool seeks_proof(const Plan *plan) {
    if (plan->job->optimal) return true;
    int held = cube_table_policy_tier(plan->policy);
    for (int tier = tier_in_use(plan); tier < PRUNE_TABLE_TIERS; tier++) {
        double price = tier == held ? 0 : plan->policy->prices[tier];
        if (price + worst_seconds(plan, tier) < seconds_left(plan) * HOPE_SHARE) return true;
    }
    return false;
}

static WorkForecast forecast_of(const Plan *plan, bool proving) {
    const Search *search = &plan->job->search;
    double next = next_seconds(plan);
    if (!proving) next = next < plan->allowance ? next : plan->allowance;
    bool more = proving && search->moves.count > (size_t)search->lower_bound + 1;
    return (WorkForecast){next, more ? next * (1 + CUBE_GROWTH) : next, seconds_left(plan)};
}

/* A failure makes that tier dearer, so that another is tried or none. */
static void upgrade(Plan *plan, bool proving) {
    CubeJob *job = plan->job;
    while (!watch_stopped(job->watch)) {
        int tier = cube_table_policy_choose(plan->policy, forecast_of(plan, proving));
        if (tier == cube_table_policy_tier(plan->policy)) break;
        Error error;
        resources_upgrade_prune_table(job->resources, tier, job->watch, &error);
        cube_table_policy_price(plan->policy, &job->resources->tables);
    }
    if (plan->policy->prune_table)
        search_prove(&job->search, cube_estimate(plan->policy->prune_table, job->cube));
}

static SearchStatus take_slice(Plan *plan, double seconds) {
    plan->slice = seconds;
    return cube_job_improve(plan->job, seconds);
}

static SearchStatus work_toward_proof(Plan *plan) {
    double slice = next_seconds(plan) * SLICE_SHARE;
    if (slice >= plan->slice * SLICE_GROWTH && !plan->job->progress.settled)
        return take_slice(plan, slice);
    return cube_job_iterate(plan->job, INFINITY);
}

static SearchStatus work_toward_best(Plan *plan) {
    CubeJob *job = plan->job;
    if (next_seconds(plan) < plan->allowance) {
        double before = job->seconds;
        SearchStatus status = cube_job_iterate(job, plan->allowance);
        plan->allowance -= job->seconds - before;
        return status;
    }
    double probe = job->limit * PROBE_SHARE;
    return take_slice(plan, plan->slice < probe ? probe : INFINITY);
}

static SearchStatus do_without_prune_table(Plan *plan) {
    SearchStatus status =
        take_slice(plan, isfinite(plan->job->limit) ? INFINITY : STAND_IN_SECONDS);
    return status == SEARCH_STOPPED && !watch_stopped(plan->job->watch) ? SEARCH_FULL : status;
}

static SearchStatus advance(Plan *plan) {
    if (!plan->policy->prune_table && !plan->policy->cached[0] && plan->slice < HEAD_START_SECONDS)
        return take_slice(plan, HEAD_START_SECONDS);
    upgrade(plan, seeks_proof(plan));
    if (cube_job_is_proven(plan->job)) return SEARCH_FOUND;
    if (!plan->policy->prune_table) return do_without_prune_table(plan);
    return seeks_proof(plan) ? work_toward_proof(plan) : work_toward_best(plan);
}

/* Only once for a solver, and not if a larger pruning table would not have given a proof either. */
static void advise(const Plan *plan) {
    const CubeJob *job = plan->job;
    if (plan->policy->advised || job->watch->interrupted) return;
    int tier = cube_table_policy_lack(plan->policy, &job->resources->tables);
    if (tier == NO_TIER) return;
    if (plan->policy->prune_table && !job->optimal && worst_seconds(plan, tier) > job->limit)
        return;
    plan->policy->advised = true;
    watch_note(job->watch, "there was no time to build the tables that prove more; to build them, "
                           "run loyd table build --cube");
}

SearchStatus cube_schedule_run(CubeJob *job) {
    Plan plan = {job, &job->resources->prune_tables, .allowance = job->limit * BOUND_SHARE};
    if (cube_job_is_proven(job)) return SEARCH_FOUND;
    SearchStatus status = take_slice(&plan, FIRST_SLICE);
    cube_table_policy_price(plan.policy, &job->resources->tables);
    while (status != SEARCH_NO_MEMORY && status != SEARCH_FULL && !cube_job_is_proven(job) &&
           !watch_stopped(job->watch))
        status = advance(&plan);
    if (cube_job_is_proven(job)) return SEARCH_FOUND;
    if (status == SEARCH_NO_MEMORY || status == SEARCH_FULL) return status;
    advise(&plan);
    return SEARCH_STOPPED;
}
