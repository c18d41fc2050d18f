/* The abstraction that a pattern database is built for. It names cells, never tiles, so renamed
 * goals share it. */
#ifndef LOYD_TILE_PDB_PATTERN_H
#define LOYD_TILE_PDB_PATTERN_H

#include <stddef.h>

#include "tile/board/cells.h"

typedef struct {
    Shape shape;
    Cells cells; /* the homes of the group's tiles */
    int home;    /* the blank's; if only the group's moves count, the first cell of its region */

    /* Every move counts, as in Culberson and Schaeffer's tables. Otherwise only moves of the
     * group's own tiles do, so that the values of disjoint groups add up (Korf and Felner). */
    bool every_move;
} Pattern;

/* The cells that a group occupies, and the region of the others that the blank is in. */
typedef struct {
    Cells cells, region;
} Cohort;

Pattern pattern_of(Shape shape, Cells cells, int home, bool every_move);

bool pattern_equal(const Pattern *a, const Pattern *b);

/* The table's name in the cache, such as "4x4-disjoint-ff-8". */
void pattern_name(const Pattern *pattern, char *name, size_t size);

#endif
