/* Cubes from the operands, or from files and standard input. */
#ifndef LOYD_CLI_INPUT_CUBE_INPUT_H
#define LOYD_CLI_INPUT_CUBE_INPUT_H

#include "input/batch.h"

typedef struct {
    const char *text, *source;
    const char *moves; /* that came with it; or NULL */
} CubeText;

typedef void CubeAnswerer(Session *session, CubeText *const *cubes, size_t count,
                          const void *context);

/* Gives `answer` every cube in order, up to `batch_size` at a time. No cube waits for input that is
 * yet to be written. */
void answer_cubes(Session *session, CubeAnswerer *answer, const void *context, size_t batch_size);

/* Whether a word means a file, present or not, rather than a cube or moves. */
bool cube_names_file(const char *word);

#endif
