/* The moves that a solution may use, each of which costs 1. A step of Moves is an index here. */
#ifndef LOYD_PUZZLE_MODEL_MOVE_SET_H
#define LOYD_PUZZLE_MODEL_MOVE_SET_H

#include <stdbool.h>

#include "os/error.h"
#include "puzzle/model/definition.h"

/* The powers of a generator come together, lowest first; none is the identity. */
typedef struct {
    int generator;    /* counted from 0 */
    int power, order; /* 0 < power < order, which is the generator's */
} Power;

/* With each move it has the inverse. */
typedef struct {
    bool quarter_turns;
    int count;
    Power powers[MAX_PUZZLE_MOVES];
    char *names[MAX_PUZZLE_MOVES];
    Sticker *from; /* of each in turn, on the definition's stickers */
} MoveSet;

/* `generators` is the user's list, or NULL for the definition's own. With `quarter_turns`, each
 * gives only itself and its inverse. NULL on failure. */
MoveSet *move_set_new(const Definition *definition, const char *generators, bool quarter_turns,
                      Error *error);
void move_set_free(MoveSet *move_set);

#endif
