/* Makes all of a database but its balls, from a design. */
#ifndef LOYD_PUZZLE_PDB_DATABASE_INDEX_H
#define LOYD_PUZZLE_PDB_DATABASE_INDEX_H

#include "puzzle/pdb/coordinate.h"
#include "puzzle/pdb/design.h"

typedef struct {
    const Puzzle *puzzle;
    const Symmetries *symmetries;
    const Design *design;
    Coordinate coordinates[COORDINATES];
    DatabaseShape shape; /* with no radii yet */
} DatabaseIndex;

/* Starts as {puzzle, symmetries, design}, and must be released whatever the status. It is unfit
 * also if the database would take more than the allowance. */
CoordinateStatus database_index_make(DatabaseIndex *index, Allowance allowance, Monitor *monitor);
void database_index_release(DatabaseIndex *index);

/* Into a database of that shape, which is laid out on zeros. */
void database_index_write(const DatabaseIndex *index, Database *database);

#endif
