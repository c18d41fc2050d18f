/* A node's depth and the first moves that led to it, in two words. Every node of a batched search
 * starts with one. */
#ifndef LOYD_SEARCH_IDA_PACKED_PATH_H
#define LOYD_SEARCH_IDA_PACKED_PATH_H

#include "board/moves.h"
#include "board/position.h"

enum {
    DEPTH_BITS = 10,
    MAX_TRAIL_DEPTH = (1 << DEPTH_BITS) - 1,
    TRAIL_MOVES = (128 - DEPTH_BITS) / 2,
};

/* The depth, then two bits a move. */
typedef struct {
    uint64_t words[2];
} Trail;

static inline int trail_depth(const Trail *trail) {
    return (int)(trail->words[0] & MAX_TRAIL_DEPTH);
}

/* What to add to each word of a trail of that depth, to take one more step. */
static inline Trail trail_increment(int depth, Direction direction) {
    int bit = DEPTH_BITS + 2 * depth;
    uint64_t move = (uint64_t)direction << (bit & 63);
    return (Trail){{(move & -(uint64_t)(bit >> 6 == 0)) | 1, move & -(uint64_t)(bit >> 6 == 1)}};
}

static inline Trail trail_add(Trail trail, Trail increment) {
    return (Trail){{trail.words[0] + increment.words[0], trail.words[1] + increment.words[1]}};
}

/* Makes the moves that the trail holds, and adds them to `moves`. False if out of memory. */
bool trail_follow(const Trail *trail, Position *position, Moves *moves);

#endif
