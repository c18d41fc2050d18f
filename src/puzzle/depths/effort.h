/* The steps and the memory that a computation may still use, and why it had to end. */
#ifndef LOYD_PUZZLE_DEPTHS_EFFORT_H
#define LOYD_PUZZLE_DEPTHS_EFFORT_H

#include <stdint.h>

#include "os/monitor.h"

typedef enum { LIMIT_NONE, LIMIT_STEPS, LIMIT_BYTES, LIMIT_SYSTEM, LIMIT_MONITOR } Limit;

/* Whatever takes an Effort fails only by setting `reached`. Threads may share its memory. */
typedef struct {
    Monitor *monitor;
    uint64_t steps; /* one is about the work of moving a sticker */
    atomic_size_t bytes;
    _Atomic(Limit) reached;
} Effort;

/* Returns false. */
bool effort_fail(Effort *effort, Limit limit);

/* Polls the monitor now and then. */
bool effort_spend(Effort *effort, size_t steps);

/* For any worker of parallel_run: whether a limit was reached, the monitor's included. */
bool effort_ended(Effort *effort, int worker);

/* Charges for memory that is allocated elsewhere. */
bool effort_reserve(Effort *effort, size_t bytes);

/* Zeroed. */
void *effort_alloc(Effort *effort, size_t count, size_t size);

/* Accepts NULL. */
void effort_free(Effort *effort, void *memory);

#endif
