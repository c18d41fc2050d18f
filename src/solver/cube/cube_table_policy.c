#include "solver/cube/cube_table_policy.h"

#include <math.h>

#include "cube/two_phase.h"

/* Of the time left, what a climb may take. Without an atlas little can be proven, so the smallest
 * may take all. */
static const double CLIMB_SHARE = 0.5, FOOT_SHARE = 1;

static Quote quote_atlas(const Shelf *shelf, int tier) {
    Need need = need_atlas(tier, false);
    return shelf_quote_needs(shelf, &need, 1);
}

bool atlas_fits(const Shelf *shelf, int tier) {
    return quote_atlas(shelf, tier).alone + (double)two_phase_bytes(TWO_PHASE_LARGE) <=
           shelf->budget.table_bytes;
}

void cube_ladder_price(CubeLadder *ladder, const Shelf *shelf) {
    for (int tier = cube_ladder_tier(ladder) + 1; tier < ATLAS_TIERS; tier++) {
        ladder->cached[tier] = cache_has(shelf->cache, atlas_facts(tier).name);
        ladder->prices[tier] = atlas_fits(shelf, tier)
                                   ? quote_atlas(shelf, tier).seconds + ladder->wasted[tier]
                                   : INFINITY;
    }
}

static bool within_reach(const CubeLadder *ladder, int tier, double left) {
    return ladder->prices[tier] < left * (tier ? CLIMB_SHARE : FOOT_SHARE);
}

/* The quickest to get, of the smallest and any that is cached. */
static int foot(const CubeLadder *ladder, double left) {
    int best = NO_TIER;
    for (int tier = 0; tier < ATLAS_TIERS; tier++)
        if ((tier == 0 || ladder->cached[tier]) && within_reach(ladder, tier, left) &&
            (best == NO_TIER || ladder->prices[tier] < ladder->prices[best]))
            best = tier;
    return best;
}

/* Loading is cheap enough to risk on work that is only likely, and the tiers below the best cached
 * one are never worth a stop. */
int cube_ladder_earned(const CubeLadder *ladder, Outlook outlook) {
    for (int tier = ATLAS_TIERS - 1; tier > cube_ladder_tier(ladder); tier--) {
        if (!within_reach(ladder, tier, outlook.left)) continue;
        bool cached = ladder->cached[tier];
        if (ladder->prices[tier] <= ladder->spent + (cached ? outlook.likely : outlook.next))
            return tier;
        if (cached) break;
    }
    return ladder->atlas ? ladder->tier : foot(ladder, outlook.left);
}

int cube_ladder_lack(const CubeLadder *ladder, const Shelf *shelf) {
    for (int tier = ATLAS_TIERS - 1; tier > cube_ladder_tier(ladder); tier--)
        if (atlas_fits(shelf, tier))
            return cache_has(shelf->cache, atlas_facts(tier).name) ? NO_TIER : tier;
    return NO_TIER;
}
