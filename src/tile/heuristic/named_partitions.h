/* The partitions and patterns that have names. They are written for the blank's home in the last
 * cell, and turn with it. */
#ifndef LOYD_TILE_HEURISTIC_NAMED_PARTITIONS_H
#define LOYD_TILE_HEURISTIC_NAMED_PARTITIONS_H

#include <stddef.h>

#include "tile/heuristic/heuristic.h"

typedef struct {
    const char *name;
    Shape shape;
    TermKind kind; /* a disjoint one is also read in the mirror, where the goal has one */
    const char *picture;
} NamedPartition;

/* NULL if the first `length` bytes of `name` name none. */
const NamedPartition *named_partition_find(const char *name, size_t length);

/* Adds its terms to a heuristic of its shape; false if there is no room. */
bool named_partition_add(const NamedPartition *named, Heuristic *heuristic);

/* The term that `picture` draws, for the heuristic's shape and blank's home. A picture has a letter
 * for each cell of the board laid on its long side: 'a' for the first group, 'b' for the second,
 * '.' for none, with '/' between rows. Its last cell is the blank's; where the home is another, the
 * picture is flipped to bring the two as near as may be, and they change places. With `across`, a
 * square picture is reflected in its diagonal first. */
Term picture_term(const Heuristic *heuristic, TermKind kind, const char *picture, bool across);

#endif
