/* Lines of a definition's moves, such as R U2 [F, D']2. */
#ifndef LOYD_PUZZLE_NOTATION_MOVE_LINE_H
#define LOYD_PUZZLE_NOTATION_MOVE_LINE_H

#include "graph/moves.h"
#include "puzzle/model/move_set.h"
#include "text/text.h"

/* One of the moves of a line whose brackets are written out. */
typedef struct {
    size_t number; /* from 1; 0 for none */
    Excerpt name;
} LineMove;

/* What playing a line showed. Without a move set, only `count` and `illegal` are filled in. */
typedef struct {
    size_t count;     /* of moves, with the brackets written out */
    LineMove illegal; /* the first that left an illegal position */
    LineMove outside; /* the first that is no power of a generator */
    size_t length;    /* in moves of the set, with nothing merged; one that is outside counts 1 */

    /* The line in moves of the set, with neighbouring powers of a generator merged. There are none
     * such if one is outside, if they are too many, or if one leaves an illegal position. */
    bool has_moves;
    Moves moves; /* the caller's to free */
} Replay;

/* Plays all of the decoded `line` on `position`. `move_set` may be NULL. False, with nothing to
 * free, if it is no line of moves; an illegal move is no failure. */
bool move_line_play(const Definition *definition, const MoveSet *move_set, Text line,
                    Colour *position, Replay *replay, Error *error);

/* Their names, parted by spaces. NULL if out of memory. */
char *move_line_print(const MoveSet *move_set, const Moves *moves);

#endif
