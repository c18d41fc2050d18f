/* What the standard streams are connected to. */
#ifndef LOYD_CLI_OS_TERMINAL_H
#define LOYD_CLI_OS_TERMINAL_H

#include <stdbool.h>

enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR };

/* What a person presses to end the input, such as "Ctrl-D". */
extern const char end_of_input_keys[];

bool is_terminal(int stream);
bool is_regular_file(int stream);

/* Of an output; 0 unless it is a terminal. */
int terminal_columns(int stream);

/* Whether an output is a terminal that acts on escape sequences. */
bool terminal_is_capable(int stream);

#endif
