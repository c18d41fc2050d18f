/* Keeps a command from writing over a file that it reads, or writes for another purpose. */
#ifndef LOYD_CLI_OUTPUT_OVERWRITE_H
#define LOYD_CLI_OUTPUT_OVERWRITE_H

#include "session.h"

/* False after reporting which two of the session's files are one. */
bool files_are_distinct(Session *session);

#endif
