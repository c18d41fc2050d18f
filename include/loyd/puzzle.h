/* Any permutation puzzle, from its definition. Solvers, options, results and the rules on
 * ownership, errors and threads are those of loyd.h; docs/puzzles.md lists the fields.
 *
 *     loyd_puzzle *puzzle = loyd_puzzle_built_in("2x2x2");
 *     loyd_position *position = loyd_position_new("R U F2", NULL);
 *     loyd_result *result = loyd_puzzle_solve(solver, puzzle, position); */
#ifndef LOYD_PUZZLE_H
#define LOYD_PUZZLE_H

#include "../loyd.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Puzzles ----
 * A puzzle never changes, so threads may share it. */

/* A definition, or the reason why some input is not one: every call answers the latter with an
 * "error" result. A NULL puzzle is answered as a failure to allocate. So the two that make a puzzle
 * need no check. */
typedef struct loyd_puzzle loyd_puzzle;

/* From the bytes of a .tws or KPuzzle JSON file; the caller's. `file` may be NULL. It goes into the
 * "source" of an error, with the line, and names a puzzle that states no name. */
loyd_puzzle *loyd_puzzle_parse(const void *bytes, size_t size, const char *file);

/* From a name such as "skewb" or "pancake:12"; the caller's. */
loyd_puzzle *loyd_puzzle_built_in(const char *name);

/* Whether `word` is meant as such a name. It may be a faulty one, as "pancake:0" is. */
bool loyd_puzzle_is_built_in(const char *word);

/* Lends `receive` a result for each built-in "puzzle", with its "description" and an "example" of a
 * name. Returns LOYD_OK, or LOYD_FAILED if out of memory. */
loyd_status loyd_puzzle_list(loyd_callback *receive, void *context);

/* Solvers that have used it may be freed before or after. */
void loyd_puzzle_free(loyd_puzzle *puzzle);

/* ---- Positions ----
 * Likewise, any thread may make or read a position, and making one needs no check. */

/* The text of a position: a line of moves, a Scramble block, a KPuzzle pattern or a result's JSON.
 * Only a call that gives it a puzzle finds out whether it makes sense. */
typedef struct loyd_position loyd_position;

/* `source` goes into the results, and may be NULL. The caller's. */
loyd_position *loyd_position_new(const char *text, const char *source);

/* Borrowed. Empty if a reader found an error in its place. */
const char *loyd_position_text(const loyd_position *position);

void loyd_position_free(loyd_position *position);

/* Finds the positions in a stream of any length, in bounded memory. It works as a loyd_reader does,
 * for one thread at a time. */
typedef struct loyd_position_reader loyd_position_reader;

loyd_position_reader *loyd_position_reader_new(const char *name);
loyd_status loyd_position_reader_feed(loyd_position_reader *reader, const void *bytes, size_t size,
                                      loyd_stream next);
loyd_position *loyd_position_reader_next(loyd_position_reader *reader);
void loyd_position_reader_free(loyd_position_reader *reader);

/* ---- Questions ----
 * Each result returned is the caller's. All heed these options:
 *   "generators"  the moves that a solution may use, such as "R,U,F2"
 *   "metric"      "htm" or "qtm"
 *   "goal"        the text of a position or a mask. End it with a line break, as a file would be:
 *                 loyd_set takes a lone word with no digit for the name of a board's goal
 * A solver keeps what it has worked out from a puzzle and these until it is given others. */

/* LOYD_OK if the definition and those options make sense together; else the error that each call
 * below would give. */
loyd_result *loyd_puzzle_check(loyd_solver *solver, const loyd_puzzle *puzzle);

/* Finds a proven shortest solution, for as long as that takes unless the "time" option is set.
 * LOYD_NO if there is none. "method", "heuristic" and their options choose another search, as in
 * docs/puzzles.md; it leaves "order" and a function as the heuristic unread. */
loyd_result *loyd_puzzle_solve(loyd_solver *solver, const loyd_puzzle *puzzle,
                               const loyd_position *position);

/* As loyd_solve_many. An error of loyd_puzzle_check comes once, in place of all answers. */
loyd_status loyd_puzzle_solve_many(loyd_solver *solver, const loyd_puzzle *puzzle,
                                   loyd_position *const *positions, size_t count,
                                   loyd_callback *receive, void *context);

/* Replays `moves`; if NULL, those of the result that `position` is. LOYD_NO unless they solve it.
 */
loyd_result *loyd_puzzle_verify(loyd_solver *solver, const loyd_puzzle *puzzle,
                                const loyd_position *position, const char *moves);

/* A random "position", a "scramble" that makes it, and whether it is "uniform". Each call gives the
 * next of a sequence, which setting the "seed" option starts afresh. */
loyd_result *loyd_puzzle_scramble(loyd_solver *solver, const loyd_puzzle *puzzle);

/* Its "sets", "moves" and "symmetries", and the number of its "positions" if that can be known. */
loyd_result *loyd_puzzle_info(loyd_solver *solver, const loyd_puzzle *puzzle);

/* The "histogram" of the positions' distances from the goal, as far as the "time" and "memory"
 * options allow. Empties the solver's memory of tables. */
loyd_result *loyd_puzzle_depths(loyd_solver *solver, const loyd_puzzle *puzzle);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
