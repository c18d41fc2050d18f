/* Finds what a mistyped word was meant to be. */
#ifndef LOYD_CLI_SUGGEST_H
#define LOYD_CLI_SUGGEST_H

#include <stdbool.h>
#include <stddef.h>

/* Start with only `typed` set. `best` stays NULL unless some candidate comes close. */
typedef struct {
    const char *typed;
    const char *best;
    size_t distance;
} Suggestion;

/* Returns whether `candidate` is the best so far. */
bool suggest(Suggestion *suggestion, const char *candidate);

#endif
