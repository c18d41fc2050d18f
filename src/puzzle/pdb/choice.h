/* Chooses a database for an allowance. It draws designs at random, then varies the most promising,
 * and last has rounds of ever longer forecasts for ever fewer. The choice depends on nothing but
 * its arguments. */
#ifndef LOYD_PUZZLE_PDB_CHOICE_H
#define LOYD_PUZZLE_PDB_CHOICE_H

#include "os/monitor.h"
#include "puzzle/pdb/design.h"

typedef struct {
    Design *designs; /* the best first */
    int count;
    Label *labels;
} Choice;

/* It must be released, even on failure. There may be no designs. */
bool choice_make(Choice *choice, const Sequences *sequences, const Symmetries *symmetries,
                 Allowance allowance, Monitor *monitor, Error *error);
void choice_release(Choice *choice);

#endif
