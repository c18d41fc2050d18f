#include "table/table_policy.h"

#include <math.h>
#include <stdlib.h>

/* A few hard jobs say little of the rest, so the waiting ones count for at most this many times
 * the work that has really been done. */
static const double MOST_PROJECTION = 50;

/* Of the time left, what an upgrade may take. */
static const double UPGRADE_SHARE = 0.5;

/* A level that costs more than this has tables to be built, not just loaded. */
static const double MOST_LOAD_SECONDS = 0.5;

/* Prices within this ratio are alike. */
static const double LIKE_PRICES = 1.2;

void table_policy_free(TablePolicy *policy) {
    if (policy->kind->unload) policy->kind->unload(policy);
    if (policy->kind->shrink) policy->kind->shrink(policy);
    if (policy->kind->release) policy->kind->release(policy);
    free(policy);
}

void table_policy_reset(TablePolicy *policy) {
    if (policy->kind->unload) policy->kind->unload(policy);
    policy->loaded = policy->splits = false;
    policy->level = 0;
    policy->nodes = 0;
    policy->jobs = 0;
    policy->due = 0;
}

void table_policy_price(TablePolicy *policy, const TableSet *tables) {
    for (int level = policy->level + 1; level < policy->level_count; level++)
        policy->prices[level] = policy->kind->price(policy, tables, level) + policy->wasted[level];
}

bool table_policy_lacks_tables(const TablePolicy *policy) {
    int top = policy->level_count - 1;
    return policy->level < top && isfinite(policy->prices[top]) &&
           policy->prices[top] > MOST_LOAD_SECONDS;
}

/* Else a long run would build each of them in turn. */
static int highest_at_like_price(const TablePolicy *policy, int level, double most) {
    double like = policy->prices[level] * LIKE_PRICES;
    for (int above = policy->level_count - 1; above > level; above--)
        if (policy->prices[above] < like && policy->prices[above] < most) return above;
    return level;
}

/* Loading is cheap enough to risk on work that is only likely. */
int table_policy_choose(const TablePolicy *policy, TimeBudget budget) {
    if (!policy->loaded) return policy->level;
    double spent = (double)policy->nodes * policy->kind->seconds_a_node / budget.threads;
    double unsearched = (double)policy->waiting - budget.threads;
    double projection = unsearched > 0 ? unsearched / (double)(policy->jobs + 1) : 0;
    double worth = spent * (1 + (projection < MOST_PROJECTION ? projection : MOST_PROJECTION));
    double most = budget.seconds * UPGRADE_SHARE;
    for (int level = policy->level_count - 1; level > policy->level; level--) {
        double price = policy->prices[level];
        if (price >= most) continue;
        if (price <= worth + (policy->cached[level] ? budget.likely : budget.next))
            return highest_at_like_price(policy, level, most);
        if (policy->cached[level]) break;
    }
    return policy->level;
}
