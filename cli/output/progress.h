/* The progress line on standard error: a bar on a terminal, elsewhere a line a second. */
#ifndef LOYD_CLI_OUTPUT_PROGRESS_H
#define LOYD_CLI_OUTPUT_PROGRESS_H

#include <stdbool.h>

/* Until this is called nothing is shown. Unless `forced`, that needs a terminal and lasting
 * work. */
void progress_enable(bool forced);

/* `fraction` is negative if unknown. */
void progress_show(const char *task, double fraction);

/* Clears the line for other output; the next progress_show brings it back. */
void progress_erase(void);

/* The work is over. */
void progress_end(void);

#endif
