/* Decides which atlas has been earned, over all the cubes that a solver is given.
 *
 * As for boards, a tier is earned once the work done without it, counted in nodes, would have paid
 * for it. The iteration that is about to be run counts as done. */
#ifndef LOYD_SOLVER_CUBE_CUBE_TABLE_POLICY_H
#define LOYD_SOLVER_CUBE_CUBE_TABLE_POLICY_H

#include "cube/prune_table.h"
#include "solver/tables/table_set.h"

enum { NO_TIER = -1 };

/* {0} is the foot. */
typedef struct {
    const Atlas *atlas; /* on the shelf; NULL before the first climb */
    int tier;           /* of that */
    double spent;       /* seconds of all threads' work with it */

    double prices[ATLAS_TIERS]; /* seconds to get each; infinite if out of reach */
    bool cached[ATLAS_TIERS];
    double wasted[ATLAS_TIERS]; /* on climbs that ran out of time; infinite after other failures */

    bool advised; /* the user has been told how to build what it lacks */
} CubeLadder;

/* What a climb may count on, in seconds. */
typedef struct {
    double next;   /* the work about to be done, with the atlas in hand or else the smallest */
    double likely; /* that, and what will probably follow it */
    double left;
} Outlook;

/* The tier in hand, or NO_TIER. */
static inline int cube_ladder_tier(const CubeLadder *ladder) {
    return ladder->atlas ? ladder->tier : NO_TIER;
}

/* Whether the budget has room for it, beside the two-phase tables. */
bool atlas_fits(const Shelf *shelf, int tier);

/* Works out the prices afresh. */
void cube_ladder_price(CubeLadder *ladder, const Shelf *shelf);

/* The highest tier that has been earned: the one in hand, if no better. */
int cube_ladder_earned(const CubeLadder *ladder, Outlook outlook);

/* The highest tier that fits, if it has yet to be built; else NO_TIER. */
int cube_ladder_lack(const CubeLadder *ladder, const Shelf *shelf);

#endif
