/* One axis of Takahashi's walking distance: for each census, the fewest exchanges of the blank with
 * any tile of a neighbouring line that bring every tile to its home line. Once ready it never
 * changes. */
#ifndef LOYD_PDB_WALKING_TABLE_H
#define LOYD_PDB_WALKING_TABLE_H

#include "pdb/walking_index.h"
#include "store/cache.h"

/* A distance in the low bits and, if the table has links, the census's rank above them. */
typedef int Footing;
enum { FOOTING_BITS = 8 };

typedef struct {
    CensusIndex index;
    Table table; /* a byte for each census, by rank */

    /* Where each move leads, so that a step is one read; NULL unless the table is small. */
    Footing *links;
} Walking;

bool axis_equal(Axis a, Axis b);

/* The table's name in the cache, such as "4x4-walking-3". */
void walking_name(Axis axis, char *name, size_t size);

/* All that the table holds, with its index and links; building takes no more. */
double walking_bytes(Axis axis, CensusSize size);

/* With the table's name and size set, ready to be fetched or built. NULL if out of memory. */
Walking *walking_new(Axis axis);
void walking_free(Walking *walking);

/* A TableBuilder, whose context is the CensusIndex. */
bool walking_build(void *context, Table *table, Watch *watch, Error *error);

/* Fills in the links, if any, once the table has its data. */
void walking_link(Walking *walking);

Footing walking_footing(const Walking *walking, const Census *census);

static inline int footing_distance(Footing footing) {
    return footing & ((1 << FOOTING_BITS) - 1);
}

/* The place in `links` of the move that census_slide makes with these lines. */
static inline size_t walking_move(const Walking *walking, size_t rank, int home, int from, int to) {
    return (2 * rank + (from > to)) * (size_t)walking->index.axis.lines + (size_t)home;
}

#endif
