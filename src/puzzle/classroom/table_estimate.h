/* What prunes IDA*, read as an estimate: the least distance that the breakpoints, the database and
 * the perimeter all allow. It is admissible, but as the filters let some positions pass by chance
 * it is not consistent. */
#ifndef LOYD_PUZZLE_CLASSROOM_TABLE_ESTIMATE_H
#define LOYD_PUZZLE_CLASSROOM_TABLE_ESTIMATE_H

#include "puzzle/ida/ida.h"

/* Raises the estimates of the children by those moves. `position` ends with the wall's colour, and
 * has the perimeter's width. `scratch` is as for database_find. False if no moves solve it. */
bool table_estimates(const Pruning *pruning, const Colour *position, const uint8_t *moves,
                     int count, void *scratch, int *estimates);

#endif
