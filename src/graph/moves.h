/* A solution of any puzzle, or the start of one. */
#ifndef LOYD_GRAPH_MOVES_H
#define LOYD_GRAPH_MOVES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* {0} is the empty sequence. What a step's code means is up to the puzzle. */
typedef struct {
    uint8_t *steps;
    size_t count, capacity;
} Moves;

/* False if out of memory. */
bool moves_add(Moves *moves, unsigned step);

/* Makes the empty sequence `copy` equal to `moves`; false, leaving it empty, if out of memory. */
bool moves_copy(Moves *copy, const Moves *moves);

/* Leaves the empty sequence. */
void moves_free(Moves *moves);

#endif
