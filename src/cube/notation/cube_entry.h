/* A cube as it was written, and who is given it. */
#ifndef LOYD_CUBE_NOTATION_CUBE_ENTRY_H
#define LOYD_CUBE_NOTATION_CUBE_ENTRY_H

#include "cube/model/rules.h"
#include "os/error.h"
#include "text/label.h"

typedef struct {
    Cube cube;       /* as it is held after its scramble; it may have flaws */
    Moves scramble;  /* the turns that made it, if it was given by them */
    char *moves;     /* that came with it in an object; or NULL */
    CubeRules rules; /* likewise */
    Role role;       /* of its label */
    bool is_net;
} CubeEntry;

void cube_entry_free(CubeEntry *entry);

/* Takes the entry. With an `error`, that has only a role. */
typedef void CubeReceiver(void *context, size_t line, CubeEntry entry, const Error *error);

/* What was found where one cube is wanted. Starts as {0}. */
typedef struct {
    CubeEntry first;
    Error error; /* the first */
    size_t cubes, errors;
    size_t of_moves; /* how many of those were moves, good or bad */
} OnlyCube;

CubeReceiver only_cube_receive;

/* Gives the entry if there was just one. Either way, nothing is left to free in `only`. */
bool only_cube_take(OnlyCube *only, CubeEntry *entry, Error *error);

#endif
