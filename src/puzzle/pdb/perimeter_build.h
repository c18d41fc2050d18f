/* Sizes a perimeter, and fills it in on all threads. Its sequences go on from distinct prefixes. */
#ifndef LOYD_PUZZLE_PDB_PERIMETER_BUILD_H
#define LOYD_PUZZLE_PDB_PERIMETER_BUILD_H

#include "puzzle/model/prefixes.h"
#include "puzzle/pdb/database_balls.h"
#include "puzzle/pdb/perimeter.h"

/* The deepest that takes no more than so many sequences and bytes of filters. */
void perimeter_plan(PerimeterShape *shape, const Sequences *sequences, const Prefixes *prefixes,
                    double most, double bytes);

/* For one that is laid out on zeros. It gives the table the sequences of each length. */
bool perimeter_fill(Perimeter *perimeter, const Sequences *sequences, const Prefixes *prefixes,
                    Table *table, const Builder *builder);

#endif
