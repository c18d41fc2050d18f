/* Writes bytes as they are, and to a terminal as text. Each int returned is an errno, or 0. */
#ifndef LOYD_CLI_OS_WRITING_H
#define LOYD_CLI_OS_WRITING_H

#include <stddef.h>

/* EPIPE if the reader has gone, and EINTR if it is still stalled a moment after a signal. */
int write_standard_output(const char *bytes, size_t size);

void write_standard_error(const char *text);

/* Adds to a stream that path_stream found. */
int write_stream(int stream, const char *bytes, size_t size);

/* Replaces a file whole or not at all. An existing one keeps its permissions, and a link to it
 * stays a link. What is not a regular file, such as a pipe, is written in place. */
int write_file(const char *path, const char *bytes, size_t size);

#endif
