/* The puzzles that need no file. Each is generated from its geometry. */
#ifndef LOYD_PUZZLE_BUILT_IN_BUILT_IN_H
#define LOYD_PUZZLE_BUILT_IN_BUILT_IN_H

#include "os/error.h"
#include "puzzle/model/definition.h"

typedef struct {
    const char *name;        /* "skewb", or "topspin:N,K" for a family */
    const char *example;     /* a name that has a definition: "skewb", "topspin:20,4" */
    const char *description; /* one line */
} BuiltIn;

/* Each in turn, from 0; NULL after the last. */
const BuiltIn *built_in_at(int index);

/* Whether the word is meant as such a name. It may be a faulty one, as "pancake:0" is. */
bool built_in_is_named(const char *word);

/* NULL on failure, as for a faulty name. */
Definition *built_in_definition(const char *name, Error *error);

#endif
