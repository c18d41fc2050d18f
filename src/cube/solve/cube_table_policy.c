#include "cube/solve/cube_table_policy.h"

#include <math.h>

#include "cube/two_phase/two_phase.h"

/* Of the time left, what an upgrade may take. Without a pruning table little can be proven, so the
 * smallest may take all. */
static const double UPGRADE_SHARE = 0.5, FIRST_TABLE_SHARE = 1;

static TableCost prune_table_cost(const TableSet *tables, int tier) {
    TableSpec spec = prune_table_spec(tier, false);
    return table_set_cost_of(tables, &spec, 1);
}

bool prune_table_fits(const TableSet *tables, int tier) {
    return prune_table_cost(tables, tier).alone + (double)two_phase_bytes(TWO_PHASE_LARGE) <=
           tables->budget.table_bytes;
}

void cube_table_policy_price(CubeTablePolicy *policy, const TableSet *tables) {
    for (int tier = cube_table_policy_tier(policy) + 1; tier < PRUNE_TABLE_TIERS; tier++) {
        policy->cached[tier] = cache_has(tables->cache, prune_table_facts(tier).name);
        policy->prices[tier] = prune_table_fits(tables, tier)
                                   ? prune_table_cost(tables, tier).seconds + policy->wasted[tier]
                                   : INFINITY;
    }
}

static bool within_reach(const CubeTablePolicy *policy, int tier, double left) {
    return policy->prices[tier] < left * (tier ? UPGRADE_SHARE : FIRST_TABLE_SHARE);
}

/* The quickest to get, of the smallest and any that is cached. */
static int first_tier(const CubeTablePolicy *policy, double left) {
    int best = NO_TIER;
    for (int tier = 0; tier < PRUNE_TABLE_TIERS; tier++)
        if ((tier == 0 || policy->cached[tier]) && within_reach(policy, tier, left) &&
            (best == NO_TIER || policy->prices[tier] < policy->prices[best]))
            best = tier;
    return best;
}

/* Loading is cheap enough to risk on work that is only likely, and the tiers below the best cached
 * one are never worth a stop. */
int cube_table_policy_choose(const CubeTablePolicy *policy, WorkForecast forecast) {
    for (int tier = PRUNE_TABLE_TIERS - 1; tier > cube_table_policy_tier(policy); tier--) {
        if (!within_reach(policy, tier, forecast.left)) continue;
        bool cached = policy->cached[tier];
        if (policy->prices[tier] <= policy->spent + (cached ? forecast.likely : forecast.next))
            return tier;
        if (cached) break;
    }
    return policy->prune_table ? policy->tier : first_tier(policy, forecast.left);
}

int cube_table_policy_lack(const CubeTablePolicy *policy, const TableSet *tables) {
    for (int tier = PRUNE_TABLE_TIERS - 1; tier > cube_table_policy_tier(policy); tier--)
        if (prune_table_fits(tables, tier))
            return cache_has(tables->cache, prune_table_facts(tier).name) ? NO_TIER : tier;
    return NO_TIER;
}
