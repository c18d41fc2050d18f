/* IDA* over pattern databases, with a kernel for its inner loop.
 *
 * Each iteration remembers where it was cut off, and the next goes on from there, deepest first.
 * That saves repeating the earlier iterations, and above all it ends the last one early: the nodes
 * that got deepest are the likeliest to lie on a solution.
 *
 * When a fringe outgrows its memory only its deepest nodes are kept. They are tried first, as
 * scouts; the iteration proper then starts from the last fringe that was whole. */
#ifndef LOYD_SEARCH_BATCHED_H
#define LOYD_SEARCH_BATCHED_H

#include "search/kernel.h"
#include "search/search.h"

enum { MIN_FRINGE_BYTES = 128 << 10 };

/* One thread's memory, kept from board to board. Starts as {fringe_bytes}. */
typedef struct {
    size_t fringe_bytes; /* of each of the two */
    void *fringes[2];
    void *stack;
    size_t stack_bytes;
} Workspace;

void workspace_release(Workspace *workspace);

Ending batched_search(const Kernel *kernel, Workspace *workspace, const Position *start,
                      Search *search);

#endif
