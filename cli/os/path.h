/* Which file a path leads to, whether or not that exists yet. On every system, /dev/stdin,
 * /dev/stdout and /dev/stderr lead to the standard streams. */
#ifndef LOYD_CLI_OS_PATH_H
#define LOYD_CLI_OS_PATH_H

#include <stdbool.h>

#include "text.h"

enum { PATH_BYTES = 4096 };

typedef struct {
    char text[PATH_BYTES];
} Path;

/* Whether it names something to read, which a folder is not. */
bool file_exists(const char *path);

/* Whether a word has a form that only this system's paths have, such as C:\boards. */
bool path_has_native_form(const char *word);

/* Without regard to case, if the system's names are so. */
bool path_ends_with(const char *path, const char *ending);

/* Adds the path of each file that a pattern such as *.txt matches, with its NUL, and returns their
 * number. It finds none on a system whose shells do this. */
size_t path_add_matches(const char *pattern, Text *paths);

/* Makes it absolute, and follows every link. Returns an errno, or 0. */
int path_resolve(const char *path, Path *resolved);

/* Whether both lead to one regular file, or will once it is made. */
bool path_same_file(const char *a, const char *b);

/* Whether the stream is open on the regular file at `path`. */
bool path_is_open_as(const char *path, int stream);

/* The stream through which the caller's output already goes to `path`, or -1: standard output or
 * error, a descriptor that appends, or one named by a link such as /dev/fd/3. */
int path_stream(const char *path);

#endif
