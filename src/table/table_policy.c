#include "table/table_policy.h"

#include <math.h>

/* A few hard boards say little of the rest, so the waiting ones count for at most this many times
 * the work that has really been done. */
static const double MOST_PROJECTION = 50;

/* A level that costs more than this has tables to be built, not just loaded. */
static const double MOST_LOAD_SECONDS = 0.5;

/* Making an engine, apart from its tables. */
static const double ENGINE_SECONDS = 4e-3;

TablePolicy *table_policy_new(Shape shape, int home, Metric metric, const Heuristic *named) {
    TablePolicy *policy = calloc(1, sizeof *policy);
    if (!policy) return NULL;
    policy->named = named != NULL;
    if (named) policy->levels[0] = *named;
    policy->level_count = named ? 1
                          : metric == METRIC_MTM
                              ? default_mtm_heuristics(shape, home, policy->levels)
                              : default_heuristics(shape, home, policy->levels);
    return policy;
}

void table_policy_free(TablePolicy *policy) {
    engine_free(policy->engine);
    free(policy);
}

void table_policy_reset(TablePolicy *policy) {
    engine_free(policy->engine);
    policy->engine = NULL;
    policy->level = 0;
    policy->nodes = 0;
    policy->boards = 0;
    policy->due = 0;
}

void table_policy_price(TablePolicy *policy, const TableSet *tables) {
    for (int level = policy->level + 1; level < policy->level_count; level++) {
        TableCost price = table_set_cost(tables, &policy->levels[level]);
        bool fits = price.alone + ENGINE_BYTES <= tables->budget.table_bytes;
        policy->prices[level] =
            fits ? price.seconds + ENGINE_SECONDS + policy->wasted[level] : INFINITY;
    }
}

bool table_policy_lacks_tables(const TablePolicy *policy) {
    int top = policy->level_count - 1;
    return policy->level < top && isfinite(policy->prices[top]) &&
           policy->prices[top] > MOST_LOAD_SECONDS;
}

int table_policy_choose(const TablePolicy *policy, TimeBudget time_budget) {
    if (!policy->engine || policy->level + 1 == policy->level_count) return policy->level;
    double spent = (double)policy->nodes * SECONDS_A_NODE / time_budget.threads;
    double unsearched = (double)policy->waiting - time_budget.threads;
    double projection = unsearched > 0 ? unsearched / (double)(policy->boards + 1) : 0;
    double worth = spent * (1 + (projection < MOST_PROJECTION ? projection : MOST_PROJECTION));
    if (worth > time_budget.seconds / 2) worth = time_budget.seconds / 2;
    int level = policy->level_count - 1;
    while (level > policy->level && policy->prices[level] > worth) level--;
    return level;
}
