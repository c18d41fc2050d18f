/* The operand that names a puzzle. A built-in name wins where a word could be a file too. */
#ifndef LOYD_CLI_INPUT_PUZZLE_OPERAND_H
#define LOYD_CLI_INPUT_PUZZLE_OPERAND_H

#include "session.h"

/* Takes the first operand for the session's puzzle. False after reporting why it is none, or
 * doesn't suit the options. */
bool take_puzzle(Session *session);

#endif
