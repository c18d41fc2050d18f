/* How a search of tiles shows its work, one expanded node at a time. */
#ifndef LOYD_TILE_IDA_OBSERVER_H
#define LOYD_TILE_IDA_OBSERVER_H

#include "graph/open_head.h"
#include "graph/search.h"
#include "tile/board/moves.h"

typedef struct {
    Direction direction;
    int estimate;
    NodeStatus status;
} Child;

typedef struct {
    int estimate;
    int child_count;
    Child children[DIRECTIONS]; /* as they are generated */
    int live;                   /* with an open list: nodes that wait, after this step */
    OpenHead open[2];           /* the first of them, and of those in a backward tree */
    int bound;     /* in iterations: this one's; from both ends: the best length, or 0 */
    int stage;     /* in stages: which, from 1 */
    bool backward; /* its tree grows from the goal */
} Expansion;

typedef struct Observer {
    int capacity; /* steps still wanted; a search that needs more ends with SEARCH_CUT */

    /* `path` leads from the root to the node, through children that were shown before. An empty
     * one begins a new tree. */
    void (*see)(void *context, const Moves *path, const Expansion *expansion);
    void *context;
} Observer;

/* Whether the observer wants no more steps. */
static inline bool search_cut(const Search *search) {
    return search->observer && search->observer->capacity == 0;
}

static inline void observer_show(Observer *observer, const Moves *path,
                                 const Expansion *expansion) {
    observer->capacity--;
    observer->see(observer->context, path, expansion);
}

#endif
