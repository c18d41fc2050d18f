/* One axis of Takahashi's walking distance: for each state, the fewest exchanges of the blank with
 * any tile of a neighbouring line that bring every tile to its home line. Once ready it never
 * changes. */
#ifndef LOYD_TILE_PDB_WALKING_TABLE_H
#define LOYD_TILE_PDB_WALKING_TABLE_H

#include "table/cache.h"
#include "tile/pdb/walking_index.h"

/* A distance in the low bits and, if the table has links, the state's rank above them. */
typedef int WalkingNode;
enum { WALKING_NODE_BITS = 8 };

typedef struct {
    WalkingIndex index;
    Table table; /* a byte for each state, by rank */

    /* Where each move leads, so that a step is one read; NULL unless the table is small. */
    WalkingNode *links;
} Walking;

bool walking_axis_equal(WalkingAxis a, WalkingAxis b);

/* The table's name in the cache, such as "4x4-walking-3". */
void walking_name(WalkingAxis axis, char *name, size_t size);

/* All that the table holds, with its index and links; building takes no more. */
double walking_bytes(WalkingAxis axis, WalkingStateSize size);

/* With the table's name and size set, ready to be fetched or built. NULL if out of memory. */
Walking *walking_new(WalkingAxis axis);
void walking_free(Walking *walking);

/* A TableBuilder, whose context is the WalkingIndex. */
bool walking_build(void *context, Table *table, Monitor *monitor, Error *error);

/* Fills in the links, if any, once the table has its data. */
void walking_link(Walking *walking);

WalkingNode walking_node_of(const Walking *walking, const WalkingState *state);

static inline int walking_node_distance(WalkingNode node) {
    return node & ((1 << WALKING_NODE_BITS) - 1);
}

/* The place in `links` of the move that walking_state_slide makes with these lines. */
static inline size_t walking_move(const Walking *walking, size_t rank, int home, int from, int to) {
    return (2 * rank + (from > to)) * (size_t)walking->index.axis.lines + (size_t)home;
}

#endif
