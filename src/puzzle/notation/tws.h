/* Definitions in the .tws format of ksolve and twsearch. */
#ifndef LOYD_PUZZLE_NOTATION_TWS_H
#define LOYD_PUZZLE_NOTATION_TWS_H

#include "puzzle/notation/draft.h"

/* Reads all of the draft's source. */
bool tws_read(Draft *draft);

#endif
