/* A cube under other rules than the usual ones, or with all of its solutions wanted.
 *
 * The search of defined puzzles answers that. The cube's own searches help where they can: they
 * prove the length if the goal is a whole cube and the moves are the usual ones, and else give a
 * first solution if all faces may turn. */
#ifndef LOYD_API_CUBE_QUESTION_H
#define LOYD_API_CUBE_QUESTION_H

#include "api/solving.h"
#include "cube/solve/cube_instance.h"

/* The finished answer. It only borrows the instance. */
Result *cube_question_answer(loyd_solver *solver, const CubeInstance *instance);

#endif
