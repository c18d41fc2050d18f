/* The lines that a chain of multi-tile states runs along, after its first, in two words. That is
 * room for any shortest solution on up to 16 cells: the longest, on 8x2, takes 57 slides to a
 * corner and at most two more to any other home. */
#ifndef LOYD_TILE_IDA_MTM_PATH_H
#define LOYD_TILE_IDA_MTM_PATH_H

#include "graph/status.h"
#include "tile/board/position.h"
#include "tile/pdb/mtm_state.h"

enum { MAX_MTM_PATH_SLIDES = 64 };

/* The latest line lowest, each in as few bits as its axis needs. */
typedef struct {
    uint64_t low, high;
} MtmPath;

static inline unsigned mtm_path_bits(Lines lines) {
    return 32 - (unsigned)__builtin_clz((unsigned)(lines.end - lines.first - 1));
}

static inline MtmPath mtm_path_add(MtmPath path, Shape shape, int line) {
    Lines lines = lines_of(shape, line_axis(shape, line));
    unsigned bits = mtm_path_bits(lines);
    return (MtmPath){path.low << bits | (uint64_t)(line - lines.first),
                     path.high << bits | path.low >> (64 - bits)};
}

/* Follows the path from `start`, with its first slide along `first` and its last to the home. If
 * that solves it, adds the steps to `moves`. Otherwise, as when colours hide two tiles' exchange,
 * the status is SEARCH_EXHAUSTED. */
SearchStatus mtm_path_follow(MtmPath path, const Position *start, SlideAxis first, int slides,
                             Moves *moves);

#endif
