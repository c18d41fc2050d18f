/* Predicts how well a database would prune, without building it.
 *
 * A short breadth-first search gives the first levels of its histogram, and the rest are taken to
 * grow likewise until they run out of positions. Korf, Reid and Edelkamp (2001) then give the nodes
 * of a search: each depth's, times the share of positions that the table lets pass there. */
#ifndef LOYD_PUZZLE_PDB_FORECAST_H
#define LOYD_PUZZLE_PDB_FORECAST_H

#include "puzzle/pdb/design.h"

/* Makes its predictions, from a search of up to that many states. False if out of
 * memory. */
bool forecast_design(Design *design, const Sequences *sequences, Folding folding, uint32_t states);

#endif
