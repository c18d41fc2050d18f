/* Paths in a problem of your own, by the classroom's methods and pattern databases.
 * Solvers, results and the rules on ownership, errors and threads are those of loyd.h; of the
 * options, "time", "memory", "max-nodes" and "optimal" apply. docs/search.md has an example, and
 * the fields.
 *
 * A state is a block of bytes of one size, and two are the same if all their bytes are: so leave no
 * padding unset. Each one that the library lends is aligned as malloc would align an array of them.
 * Your functions run on the calling thread, and must always give the same answer for a state. */
#ifndef LOYD_SEARCH_H
#define LOYD_SEARCH_H

#include <limits.h>

#include "../loyd.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Problems ---- */

/* Collects the neighbours of one state. */
typedef struct loyd_steps loyd_steps;

/* Copies a neighbour, and the cost of the step: 0 or more. A path's must stay below INT_MAX. The
 * search reports any failure. */
void loyd_add_step(loyd_steps *steps, const void *state, int cost);

/* The same with a cost that need not be whole, which only loyd_search accepts. There a path's may
 * go up to 2^53, and is proven least only as far as the rounding of its sum allows. */
void loyd_add_real_step(loyd_steps *steps, const void *state, double cost);

/* Counts that many more bytes against the "memory" option until the search ends: those that your
 * function has just taken for itself, as it may if a state is only the number of a larger one.
 * Returns false if memory or time has run out, so that further steps are of no use. */
bool loyd_count_memory(loyd_steps *steps, size_t bytes);

/* Calls loyd_add_step for each neighbour of `state`. Returning false interrupts the work. */
typedef bool loyd_neighbours(void *context, const void *state, loyd_steps *steps);

typedef bool loyd_goal_test(void *context, const void *state);

/* From 0 up to the least cost from `state` to a goal; it need not be consistent. "optimal" is a
 * proof only if that holds. An estimate that a search sees to be wrong is LOYD_BAD_INPUT. */
typedef int loyd_estimator(void *context, const void *state);

/* An estimate that says that no goal can be reached. */
#define LOYD_UNREACHABLE INT_MAX

/* Searching doesn't change a problem, so threads may share one if its functions allow that. */
typedef struct loyd_problem loyd_problem;

/* States have 1 to 65,536 bytes. The caller's. If memory runs out here, which gives NULL, or in
 * adding an estimate, every search of the problem says so; there is no need to check. */
loyd_problem *loyd_problem_new(size_t state_size, loyd_neighbours *successors,
                               loyd_goal_test *is_goal, void *context);

void loyd_problem_free(loyd_problem *problem);

/* A state's estimate is the largest of those added, or 0. */
void loyd_add_estimate(loyd_problem *problem, loyd_estimator *estimate, void *context);

/* The same for one that need not be whole. INFINITY says that no goal can be reached. */
typedef double loyd_real_estimator(void *context, const void *state);
void loyd_add_real_estimate(loyd_problem *problem, loyd_real_estimator *estimate, void *context);

/* With false, the problem's estimates may be too high. They then prove nothing, and only order the
 * nodes of "astar", "weighted-astar", "best-first" and "beam"; an infinite one comes last. IDA*
 * refuses them. */
void loyd_set_admissible(loyd_problem *problem, bool admissible);

/* What the method "bidirectional" needs: the states from which a step leads to a given one, and an
 * array of all the goals, which is copied. `predecessors` gets the problem's context. */
void loyd_set_backward(loyd_problem *problem, loyd_neighbours *predecessors, const void *goals,
                       size_t count);

/* ---- Searches ----
 * Each result is the caller's. Its status is LOYD_NO if no goal can be reached, and LOYD_LIMIT if
 * the search is stopped without an answer. A solved one has the "cost", "length" and "path" of the
 * best solution, and whether the answer is "optimal"; "goals" has the same for each goal. */

/* Searches by the solver's "method", where "auto" is "astar", with its "plain", "ties", "depth",
 * "weight", "width" and "batch". "optimal" is true only where the method has proven that. */
loyd_result *loyd_search(loyd_solver *solver, const loyd_problem *problem, const void *start);

/* Finds the `count` goals that cost least, each with a cheapest path; fewer if there are no more.
 * It keeps every state that it reaches. */
loyd_result *loyd_branch_and_bound(loyd_solver *solver, const loyd_problem *problem,
                                   const void *start, size_t count);

/* Finds one cheapest path, and needs memory only for the path in hand and the successors along it.
 * It repeats its work for each cost that a path can have, so it suits small costs. */
loyd_result *loyd_ida_star(loyd_solver *solver, const loyd_problem *problem, const void *start);

/* The state after that many steps, in a result or one of its "goals"; NULL past the "length".
 * Borrowed from the result. */
const void *loyd_state(const loyd_result *solution, size_t step);

/* ---- Pattern databases ----
 * A pattern is what is left of a state when some of it is ignored. Wherever a step leads from one
 * state to another, their patterns must be equal, or a step of no greater cost must join them. */

/* Writes the state's pattern over zeros. */
typedef void loyd_abstraction(void *context, const void *state, void *pattern);

/* Once it is built, threads may share it if its abstraction allows that. */
typedef struct loyd_database loyd_database;

/* Patterns have 1 to 256 bytes. `predecessors` lists the patterns from which a step leads to a
 * given one. The caller's; NULL if out of memory, as for a problem. */
loyd_database *loyd_database_new(size_t pattern_size, loyd_abstraction *abstract,
                                 loyd_neighbours *predecessors, void *context);

void loyd_database_free(loyd_database *database);

/* Works back from an array of `patterns`, those of all the goals, to every pattern that can reach
 * one. The result is the caller's. Unless it is LOYD_OK, the database is left empty. */
loyd_result *loyd_database_build(loyd_solver *solver, loyd_database *database, const void *patterns,
                                 size_t count);

/* The least cost from the state's pattern to a goal's, or LOYD_UNREACHABLE; 0 if the database is
 * empty. */
int loyd_database_value(const loyd_database *database, const void *state);

/* Adds that value as an estimate. The database is borrowed for as long as the problem is used; it
 * may be built later, or again, but not during a search. */
void loyd_add_database(loyd_problem *problem, const loyd_database *database);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
