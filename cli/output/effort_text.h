/* The work that a search did, for people. */
#ifndef LOYD_CLI_OUTPUT_EFFORT_TEXT_H
#define LOYD_CLI_OUTPUT_EFFORT_TEXT_H

#include "loyd.h"

/* Labelled lines: its nodes and time, and if the method counts, its peaks and iterations. */
void print_effort(const loyd_result *result);

/* Within a batch's line, and only if the method counts: its nodes. */
void print_effort_briefly(const loyd_result *result);

#endif
