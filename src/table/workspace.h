/* A thread's memory for searching, kept from job to job. */
#ifndef LOYD_TABLE_WORKSPACE_H
#define LOYD_TABLE_WORKSPACE_H

#include <stdbool.h>
#include <stddef.h>

enum { MIN_FRONTIER_BYTES = 128 << 10 };

/* Starts as {frontier_bytes}. */
typedef struct {
    size_t frontier_bytes; /* of each of the two */
    void *frontiers[2];
    void *stack;
    size_t stack_bytes;
} Workspace;

/* Allocates the frontiers, unless that is done; false if out of memory. */
bool workspace_reserve(Workspace *workspace);

/* A stack of at least that size, whose contents are lost if it grows; NULL if out of memory. */
void *workspace_stack_of(Workspace *workspace, size_t bytes);

/* Leaves it as it started. */
void workspace_release(Workspace *workspace);

#endif
