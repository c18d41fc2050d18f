/* Cubes from the operands, or from files and standard input. */
#ifndef LOYD_CLI_INPUT_CUBE_INPUT_H
#define LOYD_CLI_INPUT_CUBE_INPUT_H

#include "session.h"

typedef struct {
    const char *text, *source;
    const char *moves; /* that came with it; or NULL */
} CubeText;

typedef loyd_result *CubeAsker(loyd_solver *solver, CubeText cube, const void *context);

/* Asks about each cube as soon as it is read, and has the session receive the answer. */
void answer_cubes(Session *session, CubeAsker *ask, const void *context);

/* Whether a word means a file, present or not, rather than a cube or moves. */
bool cube_names_file(const char *word);

#endif
