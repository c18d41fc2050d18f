/* Runs one function on a thread of its own, while the caller goes on. */
#ifndef LOYD_OS_BACKGROUND_H
#define LOYD_OS_BACKGROUND_H

#include <stdbool.h>

typedef struct Background Background;

/* The thread takes no signals but those of its own faults, and has stack enough for a compiler.
 * NULL if the system refuses it. */
Background *background_start(void (*work)(void *context), void *context);

/* Whether the function has returned. */
bool background_done(const Background *background);

/* Waits for that, and frees it. */
void background_join(Background *background);

#endif
