/* Makes a board's answer a hint, such that following hint after hint reaches the goal.
 *
 * Where the next hint is sure to find this one's plan, the solutions get shorter with every move.
 * Elsewhere an unproven hint lowers a potential that depends on the board alone. */
#ifndef LOYD_TILE_PLAY_HINT_H
#define LOYD_TILE_PLAY_HINT_H

#include "run/batch.h"

/* What job_answer gives, with "best" and "complete", found in the time that the job left over. Its
 * moves start with the first of "best". `plan` is the solver's last, and is replaced. */
Result *hint_answer(const Batch *batch, Job *job, Moves *plan);

#endif
