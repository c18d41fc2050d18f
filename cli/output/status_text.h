/* How a search ended, for people: the text that solve and explain share. */
#ifndef LOYD_CLI_OUTPUT_STATUS_TEXT_H
#define LOYD_CLI_OUTPUT_STATUS_TEXT_H

#include "loyd.h"

/* The headline, such as "3 moves, proven shortest". It leaves the line open. */
void print_outcome(const loyd_result *result);

/* Ends that line, and adds the labelled lines that a lone board gets. */
void print_details(const loyd_result *result);

/* In its place, ends a batch's line with the moves, or else the explanation. */
void print_details_briefly(const loyd_result *result);

/* Lists its "solutions", if it has any. */
void print_solutions(const loyd_result *result);

#endif
