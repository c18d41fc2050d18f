/* Decides which pruning table pays, over all the cubes that a solver is given.
 *
 * As for boards, a tier is due once the work done without it, counted in nodes, would have paid
 * for it. The iteration that is about to be run counts as done. */
#ifndef LOYD_CUBE_SOLVE_CUBE_TABLE_POLICY_H
#define LOYD_CUBE_SOLVE_CUBE_TABLE_POLICY_H

#include "cube/ida/prune_table.h"
#include "table/table_set.h"

enum { NO_TIER = -1 };

/* {0} has no table. */
typedef struct {
    const PruneTable *prune_table; /* in the table set; NULL before the first upgrade */
    int tier;                      /* of that */
    double spent;                  /* seconds of all threads' work with it */

    double prices[PRUNE_TABLE_TIERS]; /* seconds to get each; infinite if out of reach */
    bool cached[PRUNE_TABLE_TIERS];
    double wasted[PRUNE_TABLE_TIERS]; /* on upgrades that ran out of time; infinite after other
                                         failures */

    bool advised; /* the user has been told how to build what it lacks */
} CubeTablePolicy;

/* What an upgrade may count on, in seconds. */
typedef struct {
    double
        next; /* the work about to be done, with the pruning table in hand or else the smallest */
    double likely; /* that, and what will probably follow it */
    double left;
} WorkForecast;

/* The tier in hand, or NO_TIER. */
static inline int cube_table_policy_tier(const CubeTablePolicy *policy) {
    return policy->prune_table ? policy->tier : NO_TIER;
}

/* Whether the budget has room for it, beside the two-phase tables. */
bool prune_table_fits(const TableSet *tables, int tier);

/* Works out the prices afresh. */
void cube_table_policy_price(CubeTablePolicy *policy, const TableSet *tables);

/* The highest tier that is due: the one in hand, if no better. */
int cube_table_policy_choose(const CubeTablePolicy *policy, WorkForecast forecast);

/* The highest tier that fits, if it has yet to be built; else NO_TIER. */
int cube_table_policy_lack(const CubeTablePolicy *policy, const TableSet *tables);

#endif
