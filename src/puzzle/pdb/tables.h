/* All that is built for a puzzle within some number of bytes: a perimeter, and a database for the
 * depths beyond it. They are one table, whose data says how they were chosen, so that loading it
 * chooses nothing. docs/table-format.md has the layout. */
#ifndef LOYD_PUZZLE_PDB_TABLES_H
#define LOYD_PUZZLE_PDB_TABLES_H

#include "puzzle/pdb/database_balls.h"
#include "puzzle/pdb/perimeter.h"

typedef struct {
    Table table;
    Perimeter perimeter;
    Database database; /* has no views if there is none */
} PuzzleTables;

/* Roughly, on one current core. */
double puzzle_tables_seconds(const Puzzle *puzzle, double bytes);

/* What any of the puzzle's tables takes before it holds a position. */
double puzzle_tables_fixed_bytes(const Puzzle *puzzle);

/* Sets the table's data, `bytes` and histogram. With no bytes allowed, it is a perimeter of a few
 * moves. */
bool puzzle_tables_build(Table *table, const Sequences *sequences, double bytes,
                         const Builder *builder);

/* Finds the parts in the table's data. False if that is not of their size. */
bool puzzle_tables_open(PuzzleTables *tables, const Puzzle *puzzle);

#endif
