/* Which file a path leads to, whether or not that exists yet. */
#ifndef LOYD_CLI_OUTPUT_PATH_H
#define LOYD_CLI_OUTPUT_PATH_H

#include <limits.h>
#include <stdbool.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* Follows every link, even one to a file that is yet to be made. Returns an errno, or 0. */
int path_resolve(const char *path, Path *resolved);

/* Whether both lead to one regular file, or will once it is made. */
bool path_same_file(const char *a, const char *b);

/* Whether the descriptor is open on the regular file at `path`. */
bool path_is_open_as(const char *path, int descriptor);

/* The descriptor through which the caller's output already goes to `path`, or -1: standard output
 * or error, one that appends, or one named by a link such as /dev/fd/3. */
int path_stream(const char *path);

#endif
