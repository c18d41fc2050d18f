/* Files that the user asks for. One is replaced whole or not at all. */
#ifndef LOYD_CLI_SAVE_H
#define LOYD_CLI_SAVE_H

#include "text.h"

/* Returns an errno, or 0. An existing file keeps its permissions, and a link to it stays a link.
 * What is not a regular file, such as a pipe, is written in place. */
int save_file(const char *path, const Text *contents);

#endif
