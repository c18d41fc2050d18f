/* Streams boards from the operands, from files or from standard input. */
#ifndef LOYD_CLI_INPUT_INPUT_H
#define LOYD_CLI_INPUT_INPUT_H

#include "input/batch.h"

typedef void Answerer(Session *session, loyd_board *const *boards, size_t count);

/* Gives `answer` every board in order, up to `batch_size` at a time. No board waits for input that
 * has yet to be written, so a program may write one and wait for its answer. */
void answer_input(Session *session, Answerer *answer, size_t batch_size);

/* Gives `answer` all the boards at once, or refuses an input of more than `limit`. */
void answer_whole_input(Session *session, Answerer *answer, size_t limit);

#endif
