/* Boards that wait to be answered together. The library decides from a batch's size whether large
 * tables will pay, so batches are as large as the input and a bound on memory allow. */
#ifndef LOYD_CLI_INPUT_BATCH_H
#define LOYD_CLI_INPUT_BATCH_H

#include "session.h"

typedef void Answerer(Session *session, loyd_board *const *boards, size_t count);

typedef struct {
    Session *session;
    Answerer *answer;
    loyd_board **boards;
    size_t count, capacity;
    size_t weight;   /* stands for the memory that the boards take */
    bool answered;   /* whether there was a batch before this one */
    bool whole;      /* nothing is answered before the end of the input */
    bool overflowed; /* a whole input didn't fit; that was reported, and nothing will be answered */
} Batch;

/* False if out of memory. */
bool batch_open(Batch *batch, Session *session, Answerer *answer, size_t capacity);

/* Takes the board. If there is no room for it, answers the others first, or overflows. */
void batch_add(Batch *batch, loyd_board *board);

/* Answers the boards that wait, unless the session has stopped or they must wait for the rest, and
 * flushes the output. */
void batch_answer(Batch *batch);

/* Answers the last of the input. */
void batch_close(Batch *batch);

#endif
