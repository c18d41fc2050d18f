/* What the commands that make scrambles share. */
#ifndef LOYD_CLI_COMMANDS_SCRAMBLING_H
#define LOYD_CLI_COMMANDS_SCRAMBLING_H

#include "session.h"

typedef loyd_result *Scrambler(Session *session);

/* Makes as many as --count asks for, and prints them one a line. */
void make_scrambles(Session *session, Scrambler *make);

#endif
