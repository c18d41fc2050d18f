/* A goal other than the definition's: another position, or a *mask*, which says for each slot what
 * matters of the piece that it has when solved. */
#ifndef LOYD_PUZZLE_NOTATION_GOAL_READER_H
#define LOYD_PUZZLE_NOTATION_GOAL_READER_H

#include "os/error.h"
#include "puzzle/model/definition.h"
#include "text/text.h"

/* A mask gives several of the definition's colours the number of one of them. It never does so to
 * a colour of an Illegal rule unless the rules treat them alike, so those hold as they stand. */
typedef struct {
    Colour *colours;  /* of each of the definition's stickers; legal */
    Colour *recolour; /* for each of the definition's colours; NULL unless it is a mask */
} PuzzleGoal;

/* `bytes` are as in the file. On failure there is nothing to free, and `line` is that of the fault,
 * or 0 if it lies in none. */
bool puzzle_goal_read(const Definition *definition, Text bytes, PuzzleGoal *goal, size_t *line,
                      Error *error);
void puzzle_goal_free(PuzzleGoal *goal);

/* Gives a position the goal's colours, in place of the definition's. */
void puzzle_goal_recolour(const PuzzleGoal *goal, const Definition *definition, Colour *position);

#endif
