/* Help, made from the tables of commands and options. */
#ifndef LOYD_CLI_HELP_H
#define LOYD_CLI_HELP_H

#include "command.h"

/* The commands of `group`, or all if that is NULL. Unless `brief`, also options and exit codes. */
void help_overview(const char *group, bool brief);

void help_command(const Command *command);

#endif
