/* The command line, taken apart. Options may stand anywhere before a "--". */
#ifndef LOYD_CLI_ARGUMENTS_H
#define LOYD_CLI_ARGUMENTS_H

#include <stddef.h>

#include "command.h"

enum { MAX_REPEATS = 32 };

/* Each value of an option. */
typedef struct {
    const char *values[MAX_REPEATS];
    size_t count; /* counts those that didn't fit too */
} Repeats;

void repeats_add(Repeats *repeats, const char *value);

typedef struct {
    const char *group;      /* as in Command; set even if no command of the group is named */
    const Command *command; /* NULL if none is named */
    struct Given {
        const Option *option;
        const char *value; /* the last, if there were several; "true" for a switch */
    } given[MAX_OPTIONS];
    size_t given_count;
    Repeats heuristics, methods;
    char **operands;
    size_t operand_count;
    char mistake[256]; /* the first one found; empty if there is none */
} Arguments;

/* Reorders `words`, and points into them. It reads on past a mistake, so that --json counts. */
void arguments_parse(Arguments *arguments, size_t count, char **words);

/* The value of the option so named; NULL if it was not given. */
const char *arguments_value(const Arguments *arguments, const char *name);

#endif
