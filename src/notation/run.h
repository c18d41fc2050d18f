/* A run of cells from one line or one pair of brackets, and how it falls into rows. */
#ifndef LOYD_NOTATION_RUN_H
#define LOYD_NOTATION_RUN_H

#include "notation/sheet.h"

/* {0} is empty. The arrays run side by side. */
typedef struct {
    Cell *cells;
    uint8_t *separators; /* the Separator before each cell */
    int count, room;
    Excerpt stray; /* the first cell that is STRAY */
} Run;

/* Leaves out cells past MAX_ROW. False if out of memory. */
bool run_add(Run *run, Cell cell, Separator before, Text text);

/* Leaves the first `count` cells. */
void run_cut(Run *run, int count);

/* Moves the cells from `first` on to the sheet, as rows that are otherwise like `model`. */
void run_hand_over(Run *run, int first, Row model, Sheet *sheet);

void run_free(Run *run);

#endif
