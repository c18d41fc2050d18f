/* Operands such as *.txt, on a system whose shells pass them on as they are. */
#ifndef LOYD_CLI_INPUT_WILDCARDS_H
#define LOYD_CLI_INPUT_WILDCARDS_H

#include "arguments.h"
#include "text.h"

/* Holds the operands. {0} is empty. */
typedef struct {
    Text words;
    char **operands;
} Expansion;

/* Puts the files that an operand matches in its place, in order of name. One that matches nothing
 * stays, and so does one that could be part of a board, such as "*". False if out of memory. */
bool expand_wildcards(Arguments *arguments, Expansion *expansion);

void expansion_free(Expansion *expansion);

#endif
