/* A coordinate numbers the positions of a small abstraction, with the goal as 0. Its tables say
 * what each move and each symmetry make of a value (Kociemba's move tables and conjugation tables).
 */
#ifndef LOYD_PUZZLE_PDB_COORDINATE_H
#define LOYD_PUZZLE_PDB_COORDINATE_H

#include "os/monitor.h"
#include "puzzle/group/subgroup.h"
#include "puzzle/pdb/state_set.h"

typedef struct {
    const Label *labels; /* borrowed */
    uint32_t values;
    uint64_t *keys;       /* of each value's state */
    uint32_t *moves;      /* [value * moves + move] */
    uint32_t *conjugates; /* [place of a symmetry in the subgroup * values + value] */
} Coordinate;

typedef enum {
    COORDINATE_MADE,
    COORDINATE_UNFIT, /* it has over `most` values, or the subgroup doesn't keep the abstraction */
    COORDINATE_STOPPED,
    COORDINATE_NO_MEMORY
} CoordinateStatus;

/* Illegal positions are numbered too. It must be released whatever the status. */
CoordinateStatus coordinate_init(Coordinate *coordinate, const Puzzle *puzzle, const Label *labels,
                                 uint32_t most, const Symmetries *symmetries,
                                 const Subgroup *subgroup, Monitor *monitor);
void coordinate_release(Coordinate *coordinate);

#endif
