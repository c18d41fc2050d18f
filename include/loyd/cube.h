/* Rubik's cube. Solvers, options, results and the rules on ownership,
 * errors and threads are those of loyd.h; docs/cube.md lists the fields.
 *
 * A cube is text: a scramble such as "R U R' U2", or 54 facelets in the order URFDLB. Text that is
 * neither is LOYD_BAD_INPUT, and a cube that no twisting can solve is LOYD_NO.
 *
 * Solving and verifying follow the options "metric" (htm or qtm), "generators" and "goal" (cross,
 * f2l, or facelets with ? for any colour), and where one is not set, that field of the JSON object
 * that the cube is. A metric or a goal for boards is an error. */
#ifndef LOYD_CUBE_H
#define LOYD_CUBE_H

#include "../loyd.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* The best solution found in the "time" option's seconds, 1 unless set; with the "optimal" option,
 * a proven shortest one; with "all", a list of those too. `source` goes into the result, and may be
 * NULL. The result is the caller's. */
loyd_result *loyd_cube_solve(loyd_solver *solver, const char *cube, const char *source);

/* As loyd_solve_many, for `count` cubes; a GPU proves them together. `sources` has one for each, or
 * is NULL. */
loyd_status loyd_cube_solve_many(loyd_solver *solver, const char *const *cubes,
                                 const char *const *sources, size_t count, loyd_callback *receive,
                                 void *context);

/* Replays `moves`; if NULL, those of the JSON object that `cube` is. LOYD_NO unless they solve the
 * cube. The result is the caller's. */
loyd_result *loyd_cube_verify(loyd_solver *solver, const char *cube, const char *moves,
                              const char *source);

/* A uniformly random "cube", and a "scramble" that makes it, of the "generators" if set. Each call
 * gives the next of a sequence, which setting the "seed" option starts afresh. The result is the
 * caller's. */
loyd_result *loyd_cube_scramble(loyd_solver *solver);

/* Finds the cubes in a stream of any length, in bounded memory. One thread at a time. */
typedef struct loyd_cube_reader loyd_cube_reader;

/* `name` goes into each "source". The caller's; NULL if out of memory. */
loyd_cube_reader *loyd_cube_reader_new(const char *name);

/* Takes the next bytes, cut anywhere, and lends `receive` a result for each cube that they
 * complete: an "error", or its "source", the "cube" as text for the calls above (an object, if it
 * has a goal, generators or qtm), and any "moves" that came with it. Once `receive` has returned
 * false it gets no more. Returns LOYD_OK, or LOYD_FAILED if out of memory. */
loyd_status loyd_cube_reader_feed(loyd_cube_reader *reader, const void *bytes, size_t size,
                                  loyd_stream next, loyd_callback *receive, void *context);

void loyd_cube_reader_free(loyd_cube_reader *reader);

/* As loyd_table_build, for the tables that solving cubes would use within the "memory" option. */
loyd_status loyd_cube_table_build(loyd_solver *solver, loyd_callback *receive, void *context);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
