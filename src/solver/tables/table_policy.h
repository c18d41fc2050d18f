/* Decides when better tables have been earned, for the boards of one shape, blank's home and
 * metric.
 *
 * Solving starts on the lowest rung, and climbs once the work done there, with what the waiting
 * boards promise to add, would have paid for a higher one. Work is counted in nodes, not by the
 * clock, so a busy machine makes the same choices as an idle one. */
#ifndef LOYD_SOLVER_TABLES_TABLE_POLICY_H
#define LOYD_SOLVER_TABLES_TABLE_POLICY_H

#include "solver/tables/default_heuristics.h"
#include "solver/tables/engine.h"

typedef struct Ladder {
    struct Ladder *next;
    bool named; /* by the user: there is one rung, to be had at any price */
    int rung_count;
    Heuristic rungs[MAX_RUNGS];
    double prices[MAX_RUNGS]; /* seconds to reach each from here; infinite if out of reach */
    double wasted[MAX_RUNGS]; /* on climbs that ran out of time; infinite after other failures */

    bool advised; /* the user has been told how to build what it lacks */

    int rung;
    Engine *engine; /* of that rung; NULL before the first climb */

    /* Searching threads add to these. */
    atomic_uint_fast64_t nodes, boards; /* searched on this rung */
    atomic_size_t waiting;              /* boards of the batch not yet answered */
    atomic_int due;                     /* the rung that a thread found to be earned, or 0 */
} Ladder;

/* What a climb may cost. */
typedef struct {
    int threads;    /* that share the searching */
    double seconds; /* that the waiting boards have left between them */
} Pace;

/* `named` may be NULL. NULL if out of memory. */
Ladder *ladder_new(Shape shape, int home, Metric metric, const Heuristic *named);
void ladder_free(Ladder *ladder);

/* Gives up the engine, and goes back to the foot. */
void ladder_reset(Ladder *ladder);

/* Works out the prices afresh. */
void ladder_price(Ladder *ladder, const Shelf *shelf);

/* Whether its top rung would fit, but has yet to be built. */
bool ladder_lacks_tables(const Ladder *ladder);

/* The highest rung that has been earned. Any thread may ask. */
int ladder_earned(const Ladder *ladder, Pace pace);

#endif
