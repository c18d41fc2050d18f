/* Tells moves apart by how they meet on the stickers: colour refinement, with a hash for each cell
 * (McKay and Piperno 2014). A symmetry that keeps the moves' hashes keeps the refined ones too. */
#ifndef LOYD_PUZZLE_GROUP_REFINEMENT_H
#define LOYD_PUZZLE_GROUP_REFINEMENT_H

#include "puzzle/model/puzzle.h"

typedef struct {
    uint64_t of[MAX_PUZZLE_MOVES];
} MoveHashes;

typedef struct Refinement Refinement;

/* It adds its steps to `*work`. NULL if out of memory. */
Refinement *refinement_new(const Puzzle *puzzle, uint64_t *work);
void refinement_free(Refinement *refinement);

/* The generator whose hash most moves have, as a move; -1 if each has a hash of its own. */
int most_ambiguous_move(const Puzzle *puzzle, const MoveHashes *hashes);

/* Returns how many rounds it took, which is at most `most`. */
int refine_until_stable(Refinement *refinement, MoveHashes *hashes, int most);
void refine(Refinement *refinement, MoveHashes *hashes, int rounds);

#endif
