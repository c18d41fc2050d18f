/* A puzzle as a search sees it: a goal and moves, on the fewest stickers that tell positions apart,
 * and with no names. It never changes, so threads may share it. */
#ifndef LOYD_PUZZLE_MODEL_PUZZLE_H
#define LOYD_PUZZLE_MODEL_PUZZLE_H

#include <stddef.h>

#include "puzzle/model/move_set.h"

/* Stickers that the moves carry onto one another. They are numbered as a PieceSet's are, and a move
 * turns those of a slot in a cycle. The goal has two colours or more here, and none of another
 * orbit's. */
typedef struct {
    int first, slots, orientations;
} Orbit;

typedef struct {
    int stickers, colours, orbit_count, illegal_count;
    int moves; /* those of the move set. One may leave all of these stickers in place */
    Power powers[MAX_PUZZLE_MOVES];
    uint8_t inverse[MAX_PUZZLE_MOVES];
    Sticker *from; /* of each move in turn */
    Colour *goal;  /* colours are numbered in the order in which they first appear here */
    Orbit *orbits;
    Illegal *illegal; /* none is true of the goal */
    Sticker *kept;    /* the definition's number for each sticker */
} Puzzle;

/* `goal` is on the definition's stickers, and legal. NULL if out of memory. */
Puzzle *puzzle_new(const Definition *definition, const MoveSet *move_set, const Colour *goal);

/* Zeros, with room for that many of each. Likewise. */
Puzzle *puzzle_with_room(int stickers, int moves, int illegal);
void puzzle_free(Puzzle *puzzle);

static inline const Sticker *puzzle_move(const Puzzle *puzzle, int move) {
    return puzzle->from + (size_t)move * (size_t)puzzle->stickers;
}

static inline int orbit_end(Orbit orbit) {
    return orbit.first + orbit.slots * orbit.orientations;
}

/* Whether the move leads from that position to a legal one. */
static inline bool puzzle_allows(const Puzzle *puzzle, const Colour *position, int move) {
    const Sticker *from = puzzle_move(puzzle, move);
    bool allowed = true;
    for (int i = 0; i < puzzle->illegal_count; i++)
        allowed &= position[from[puzzle->illegal[i].sticker]] != puzzle->illegal[i].colour;
    return allowed;
}

/* Gives the `position` for `given`, which like `goal` is on the definition's stickers. False if
 * some piece lies where no moves can take it from its place in the goal. */
bool puzzle_position(const Puzzle *puzzle, const Definition *definition, const Colour *goal,
                     const Colour *given, Colour *position);

#endif
