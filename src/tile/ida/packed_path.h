/* A node's depth and the first moves that led to it, in two words. Every node of a batched search
 * starts with one. */
#ifndef LOYD_TILE_IDA_PACKED_PATH_H
#define LOYD_TILE_IDA_PACKED_PATH_H

#include "tile/board/moves.h"
#include "tile/board/position.h"

enum {
    DEPTH_BITS = 10,
    MAX_PACKED_PATH_DEPTH = (1 << DEPTH_BITS) - 1,
    PACKED_PATH_MOVES = (128 - DEPTH_BITS) / 2,
};

/* The depth, then two bits a move. */
typedef struct {
    uint64_t words[2];
} PackedPath;

static inline int packed_path_depth(const PackedPath *path) {
    return (int)(path->words[0] & MAX_PACKED_PATH_DEPTH);
}

/* What to add to each word of a packed path of that depth, to take one more step. */
static inline PackedPath packed_path_increment(int depth, Direction direction) {
    int bit = DEPTH_BITS + 2 * depth;
    uint64_t move = (uint64_t)direction << (bit & 63);
    return (PackedPath){
        {(move & -(uint64_t)(bit >> 6 == 0)) | 1, move & -(uint64_t)(bit >> 6 == 1)}};
}

static inline PackedPath packed_path_add(PackedPath path, PackedPath increment) {
    return (PackedPath){{path.words[0] + increment.words[0], path.words[1] + increment.words[1]}};
}

/* Makes the moves that the packed path holds, and adds them to `moves`. False if out of memory. */
bool packed_path_follow(const PackedPath *path, Position *position, Moves *moves);

#endif
