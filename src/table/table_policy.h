/* Decides when better tables pay, for the jobs that can share them.
 *
 * Solving starts on the lowest level, and upgrades once the work done there, with what the waiting
 * jobs promise to add, would have paid for a higher one. Work is counted in nodes, not by the
 * clock, so a busy machine makes the same choices as an idle one. */
#ifndef LOYD_TABLE_TABLE_POLICY_H
#define LOYD_TABLE_TABLE_POLICY_H

#include <stdatomic.h>

#include "table/table_set.h"

enum { MAX_POLICY_LEVELS = 16 };

typedef struct TablePolicy TablePolicy;
struct Resources;

/* The domain's part. Its policies are blocks from malloc that start with a TablePolicy. */
typedef struct {
    /* The seconds to get a level's tables; infinite if they don't fit. It may set `cached`. */
    double (*price)(TablePolicy *policy, const TableSet *tables, int level);
    /* Gets them, in place of those in use. To make room it may reset any policy. */
    bool (*load)(TablePolicy *policy, struct Resources *resources, int level, Monitor *monitor,
                 Error *error);
    /* Lets go of the table set's tables. May be NULL. */
    void (*unload)(TablePolicy *policy);
    /* Frees all else that it holds and can make again. May be NULL. */
    void (*shrink)(TablePolicy *policy);
    double seconds_a_node; /* roughly, on a current core */
    /* Frees the rest, before the policy itself is. May be NULL. */
    void (*release)(TablePolicy *policy);
} PolicyKind;

struct TablePolicy {
    const PolicyKind *kind;
    TablePolicy *next;
    int level_count;
    bool named; /* by the user: there is one level, to be had at any price */

    int level;
    bool loaded;  /* that level is */
    bool splits;  /* and a search that began on one thread can be split into tasks */
    double bytes; /* held beside the table set's */

    double
        prices[MAX_POLICY_LEVELS]; /* seconds to reach each from here; infinite if out of reach */
    double wasted[MAX_POLICY_LEVELS]; /* on upgrades that ran out of time; infinite after other
                                         failures */
    bool cached[MAX_POLICY_LEVELS];   /* so that it is better to wait for that level than to stop
                                         below */
    bool advised;                     /* the user has been told how to build what it lacks */

    /* Searching threads add to these. */
    atomic_uint_fast64_t nodes, jobs; /* searched on this level */
    atomic_size_t waiting;            /* jobs of the batch not yet answered */
    atomic_int due;                   /* the level that a thread found to be due, or 0 */
};

/* What an upgrade may cost. */
typedef struct {
    int threads;         /* that share the searching */
    double seconds;      /* that the waiting jobs have left between them */
    double next, likely; /* seconds of work that is about to be done, and that probably will be */
} TimeBudget;

void table_policy_free(TablePolicy *policy);

/* Gives up the tables, and goes back to the lowest level. */
void table_policy_reset(TablePolicy *policy);

/* Works out the prices afresh. */
void table_policy_price(TablePolicy *policy, const TableSet *tables);

/* Whether its top level would fit, but has yet to be built. */
bool table_policy_lacks_tables(const TablePolicy *policy);

/* The highest level that is due: the one in use, if no better. Any thread may ask. */
int table_policy_choose(const TablePolicy *policy, TimeBudget budget);

#endif
