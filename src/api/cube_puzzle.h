/* The cube under some rules, as the built-in puzzle 3x3x3. A solver keeps it while they stay.
 *
 * That puzzle's centres move, where the cube's model names its faces anew. So if the generators
 * move centres, a cube may be solved in any of 24 positions, and that is one goal only if they
 * leave some piece of it in place: an *anchor*. */
#ifndef LOYD_API_CUBE_PUZZLE_H
#define LOYD_API_CUBE_PUZZLE_H

#include "api/puzzle_setup.h"
#include "cube/model/rules.h"

/* {0} is for no rules. */
typedef struct {
    PuzzleSetup setup;
    CubeRules rules;
    Sticker stickers[FACELETS];      /* the puzzle's number for each facelet */
    uint8_t turns[MAX_PUZZLE_MOVES]; /* the cube's for each of the puzzle's moves */
    bool all_faces;                  /* the moves are the usual ones of the metric */
    bool moves_centres;
    int anchor; /* one of its stickers; or -1 */
} CubePuzzle;

/* Sets it up for the rules, unless it is already. */
bool cube_puzzle_open(CubePuzzle *self, const CubeRules *rules, const Options *options,
                      Error *error);

/* Fails unless one position of the puzzle stands for all cubes that meet the goal. */
bool cube_puzzle_check_goal(const CubePuzzle *self, Error *error);

/* Likewise for a cube, in the definition's colours. The goal must have passed that check. */
void cube_puzzle_position(const CubePuzzle *self, const Cube *cube, Colour position[FACELETS]);

/* The puzzle's move for a turn; or -1. */
int cube_puzzle_move(const CubePuzzle *self, int turn);

/* Fills the empty `turns` with those for the puzzle's moves. False if out of memory. */
bool cube_puzzle_turns(const CubePuzzle *self, const Moves *moves, Moves *turns);

#endif
