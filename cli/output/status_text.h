/* How a search ended, for people: the text that solve and explain share. */
#ifndef LOYD_CLI_OUTPUT_STATUS_TEXT_H
#define LOYD_CLI_OUTPUT_STATUS_TEXT_H

#include "loyd.h"

/* The headline, such as "3 moves, proven shortest". It leaves the line open. */
void print_outcome(const loyd_result *result);

/* Ends that line, and adds the labelled lines that a lone board gets. */
void print_details(const loyd_result *result);

#endif
