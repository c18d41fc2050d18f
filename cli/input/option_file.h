/* Options whose value may be the name of a file, which is the last reading tried. Each function
 * returns the value itself or the text that it read into `file`; or NULL, having reported why. */
#ifndef LOYD_CLI_INPUT_OPTION_FILE_H
#define LOYD_CLI_INPUT_OPTION_FILE_H

#include "session.h"

const char *value_of_goal(Session *session, const char *value, Text *file);
const char *value_of_moves(Session *session, const char *value, Text *file);

/* The same, for a value that is known to name a file. */
const char *value_of_file(Session *session, const char *path, Text *file);

/* Reads a file as it is; false after reporting why not. */
bool bytes_of_file(Session *session, const char *path, Text *file);

#endif
