/* Remembers what is known of the distances of boards of one shape. */
#ifndef LOYD_SEARCH_PATH_DISTANCE_CACHE_H
#define LOYD_SEARCH_PATH_DISTANCE_CACHE_H

#include <stddef.h>

#include "board/board.h"

typedef struct {
    uint64_t hash;
    Board *board;
    int lower_bound;
    bool exact; /* the bound is the distance */
} Sighting;

/* {0} is empty. */
typedef struct {
    Sighting *slots;
    size_t count, room;
} Seen;

void seen_release(Seen *seen);

/* At most what one more board adds to the memory held. */
size_t seen_bytes_a_board(Shape shape);

/* NULL if it has not been added. What these two return lasts until the next is added. */
Sighting *seen_find(const Seen *seen, const Board *board);

/* For a board that is new. NULL if out of memory. */
Sighting *seen_add(Seen *seen, const Board *board);

#endif
