/* Reads files, pipes and terminals. Bytes come as they are, and a terminal's text as UTF-8. */
#ifndef LOYD_CLI_OS_READING_H
#define LOYD_CLI_OS_READING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Reading Reading;

/* A NULL path is standard input. If `awaited`, the caller will use reading_await, and opening a
 * named pipe doesn't wait for its writer. Returns an errno, or 0. */
int reading_open(const char *path, bool awaited, Reading **reading);

/* Whether reading_take now has bytes, the end or an error to give. A signal may cut it short. */
bool reading_await(Reading *reading, double seconds);

/* `size` is the room, and then the count, which is 0 at the end. Returns an errno, or 0; after
 * EINTR or EAGAIN there may still be more. */
int reading_take(Reading *reading, char *bytes, size_t *size);

void reading_close(Reading *reading);

#endif
