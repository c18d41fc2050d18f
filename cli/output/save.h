/* Files that the user asks for. One is replaced whole or not at all. */
#ifndef LOYD_CLI_OUTPUT_SAVE_H
#define LOYD_CLI_OUTPUT_SAVE_H

#include "session.h"

/* Writes the file that `option` names, as write_file does, or reports why not. A file that output
 * is going to already, such as /dev/stdout, is added to. */
void save_for(Session *session, const char *option, Text *contents);

#endif
