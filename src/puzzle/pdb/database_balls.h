/* Fills in a database's balls, breadth-first on all threads. */
#ifndef LOYD_PUZZLE_PDB_DATABASE_BALLS_H
#define LOYD_PUZZLE_PDB_DATABASE_BALLS_H

#include "os/monitor.h"
#include "puzzle/pdb/database.h"
#include "table/table.h"

typedef struct {
    int threads;
    bool vector; /* AVX2 may be used */
    Monitor *monitor;
    Error *error;
} Builder;

/* Goes on for as long as the next ball would prune. Those of a radius below `least` are not wanted.
 * It sets the shape's `radii`, and gives the table the entries at each distance. */
bool database_fill_balls(Database *database, const Puzzle *puzzle, int least, Table *table,
                         const Builder *builder);

#endif
