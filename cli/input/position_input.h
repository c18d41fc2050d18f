/* Positions of the session's puzzle, from the operands or from files and standard input. */
#ifndef LOYD_CLI_INPUT_POSITION_INPUT_H
#define LOYD_CLI_INPUT_POSITION_INPUT_H

#include "input/batch.h"

typedef void PositionAnswerer(Session *session, loyd_position *const *positions, size_t count,
                              const void *context);

/* As answer_input does for boards. */
void answer_positions(Session *session, PositionAnswerer *answer, const void *context,
                      size_t batch_size);

/* Whether a word means a file, present or not, rather than a position or moves. */
bool position_names_file(const Session *session, const char *word);

#endif
