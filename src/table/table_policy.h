/* Decides when better tables pay, for the boards of one shape, blank's home and
 * metric.
 *
 * Solving starts on the lowest level, and upgrades once the work done there, with what the waiting
 * boards promise to add, would have paid for a higher one. Work is counted in nodes, not by the
 * clock, so a busy machine makes the same choices as an idle one. */
#ifndef LOYD_TABLE_TABLE_POLICY_H
#define LOYD_TABLE_TABLE_POLICY_H

#include "tile/solve/default_heuristics.h"
#include "tile/solve/engine.h"

typedef struct TablePolicy {
    struct TablePolicy *next;
    bool named; /* by the user: there is one level, to be had at any price */
    int level_count;
    Heuristic levels[MAX_TABLE_LEVELS];
    double prices[MAX_TABLE_LEVELS]; /* seconds to reach each from here; infinite if out of reach */
    double wasted[MAX_TABLE_LEVELS]; /* on upgrades that ran out of time; infinite after other
                                        failures */

    bool advised; /* the user has been told how to build what it lacks */

    int level;
    Engine *engine; /* of that level; NULL before the first upgrade */

    /* Searching threads add to these. */
    atomic_uint_fast64_t nodes, boards; /* searched on this level */
    atomic_size_t waiting;              /* boards of the batch not yet answered */
    atomic_int due;                     /* the level that a thread found to be due, or 0 */
} TablePolicy;

/* What an upgrade may cost. */
typedef struct {
    int threads;    /* that share the searching */
    double seconds; /* that the waiting boards have left between them */
} TimeBudget;

/* `named` may be NULL. NULL if out of memory. */
TablePolicy *table_policy_new(Shape shape, int home, Metric metric, const Heuristic *named);
void table_policy_free(TablePolicy *policy);

/* Gives up the engine, and goes back to the lowest level. */
void table_policy_reset(TablePolicy *policy);

/* Works out the prices afresh. */
void table_policy_price(TablePolicy *policy, const TableSet *tables);

/* Whether its top level would fit, but has yet to be built. */
bool table_policy_lacks_tables(const TablePolicy *policy);

/* The highest level that is due. Any thread may ask. */
int table_policy_choose(const TablePolicy *policy, TimeBudget time_budget);

#endif
