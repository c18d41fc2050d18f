/* Boards or positions that wait to be answered together. The library decides from a batch's size
 * whether large tables will pay, so batches are as large as the input and a bound on memory allow.
 */
#ifndef LOYD_CLI_INPUT_BATCH_H
#define LOYD_CLI_INPUT_BATCH_H

#include "input/stream.h"

enum { SMALLEST_BATCH = 2 }; /* the fewest that tell a lone item from a batch */

/* A batch's capacity is meant for items of up to this weight, so heavier ones fill it sooner. */
enum { SLOT_WEIGHT = 128 };

typedef struct Batch Batch;

typedef struct {
    void (*answer)(Batch *batch);
    void (*free)(void *item);

    /* Reports that a whole input doesn't fit; NULL if none is asked for. */
    void (*refuse)(const Batch *batch);
} BatchKind;

struct Batch {
    Session *session;
    const BatchKind *kind;
    void **items;
    size_t count, capacity;
    size_t weight;   /* stands for the memory that the items take */
    bool answered;   /* whether there was a batch before this one */
    bool whole;      /* nothing is answered before the end of the input */
    bool overflowed; /* a whole input didn't fit; that was reported, and nothing will be answered */
};

/* Passes all of the input through a batch whose first two fields, `capacity` and `whole` are set.
 * The batch is the context of `input`, and so may be the first field of a larger one. */
void batch_read(Batch *batch, const InputKind *input);

/* Takes the item. If there is no room for it, answers the others first, or overflows. */
void batch_add(Batch *batch, void *item, size_t weight);

/* These serve in an InputKind. */
bool batch_is_full(void *context);
bool batch_holds_first(void *context);
void batch_flush(void *context);

#endif
