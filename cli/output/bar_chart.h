/* Bar charts made of text. */
#ifndef LOYD_CLI_OUTPUT_BAR_CHART_H
#define LOYD_CLI_OUTPUT_BAR_CHART_H

#include "loyd.h"

/* `share` is from 0 to 1, and `full` at most 48. Returns the length drawn. */
int draw_bar(double share, int full);

/* What each level of the result's "histogram" stands for. */
long long histogram_unit(const loyd_result *result);

/* A bar for each count of `things` in the result's "histogram". */
void draw_histogram(const loyd_result *result, const char *things);

#endif
