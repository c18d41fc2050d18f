/* The views of a design: the symmetries that make different abstractions of it. */
#ifndef LOYD_PUZZLE_PDB_VIEWS_H
#define LOYD_PUZZLE_PDB_VIEWS_H

#include "puzzle/pdb/design.h"

/* Finds up to MAX_VIEWS, and their correlation. False if out of memory. */
bool views_find(Design *design, Patterns *patterns, Label *scratch);

#endif
