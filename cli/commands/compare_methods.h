/* The methods that compare is to measure. */
#ifndef LOYD_CLI_COMMANDS_COMPARE_METHODS_H
#define LOYD_CLI_COMMANDS_COMPARE_METHODS_H

#include "session.h"

typedef struct {
    char name[64];  /* as the option takes it */
    char label[32]; /* for people */
    bool steered;   /* by a heuristic */
} ComparedMethod;

typedef struct {
    ComparedMethod items[MAX_REPEATS];
    size_t count;
    bool any_steered;
} ComparedMethods;

/* Those of each --method, or else the default. False after reporting a name that is none, or an
 * option that none of them has a use for. It changes the solver's method and heuristic. */
bool read_methods(Session *session, ComparedMethods *methods);

/* Reports that there are over MAX_REPEATS of them, and returns false. */
bool refuse_as_too_many(Session *session, const char *things);

#endif
