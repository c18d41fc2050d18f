/* The pairs of a puzzle's stickers and its wall, with an arc for each move that displaces one. */
#ifndef LOYD_PUZZLE_GROUP_PAIR_GRAPH_H
#define LOYD_PUZZLE_GROUP_PAIR_GRAPH_H

#include "puzzle/group/sticker_pair.h"
#include "puzzle/model/puzzle.h"

typedef struct {
    int moves, orbit_count;
    Sticker *from;    /* [sticker * moves + move], with the wall's */
    uint8_t *degrees; /* of each pair */
    int *orbit_of;    /* each pair */
    int *orbit_sizes;
} PairGraph;

/* NULL if out of memory. */
PairGraph *pair_graph_new(const Puzzle *puzzle);
void pair_graph_free(PairGraph *graph);

/* Of pairs of that many things, where the two may be the same. */
static inline size_t count_pairs(int things) {
    return (size_t)things * (size_t)(things + 1) / 2;
}

/* The same in either order. */
static inline size_t pair_index(StickerPair pair) {
    int low = pair.a < pair.b ? pair.a : pair.b;
    return count_pairs(pair.a + pair.b - low) + (size_t)low;
}

/* Where the colours that the move brings to the pair lie before it. */
static inline StickerPair pair_from(const PairGraph *graph, StickerPair pair, int move) {
    return (StickerPair){graph->from[pair.a * graph->moves + move],
                         graph->from[pair.b * graph->moves + move]};
}

#endif
