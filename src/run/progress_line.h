/* The line of progress for an iteration that all threads share. */
#ifndef LOYD_RUN_PROGRESS_LINE_H
#define LOYD_RUN_PROGRESS_LINE_H

#include "graph/search.h"
#include "os/watch.h"

/* Names it as the watch's task. `speed` is in nodes a second; `seconds` left are negative if
 * unknown. */
void watch_iteration(Watch *watch, const char *prefix, const Search *search, double speed,
                     double seconds);

#endif
