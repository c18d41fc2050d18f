/* Files that the user asks for. One is replaced whole or not at all. */
#ifndef LOYD_CLI_OUTPUT_SAVE_H
#define LOYD_CLI_OUTPUT_SAVE_H

#include "session.h"

/* Writes the file that `option` names, or reports why not. An existing file keeps its permissions,
 * and a link to it stays a link. What is not a regular file, such as a pipe, is written in place.
 * A file that output is going to already, such as /dev/stdout, is added to. */
void save_for(Session *session, const char *option, Text *contents);

#endif
