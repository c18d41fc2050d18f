/* Splits a replay where it first meets each of the "stages" option's goals, and solves each part
 * again from the same board. */
#ifndef LOYD_API_REVIEW_STAGES_H
#define LOYD_API_REVIEW_STAGES_H

#include "api/options.h"
#include "api/replay.h"
#include "tile/play/query.h"

/* Adds "stages" to the result, within the runner's deadline. The runner is told of any failure. */
void review_stages(QueryRunner *runner, const Options *options, const Replay *replay,
                   Result *result);

#endif
