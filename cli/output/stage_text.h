/* The stages of a review, for people. Each prints nothing if the result has none. */
#ifndef LOYD_CLI_OUTPUT_STAGE_TEXT_H
#define LOYD_CLI_OUTPUT_STAGE_TEXT_H

#include "loyd.h"

void print_stages(const loyd_result *result);

/* Within a batch's line: "; row in 14 (shortest 12), goal not reached (shortest 30)". */
void print_stages_briefly(const loyd_result *result);

#endif
