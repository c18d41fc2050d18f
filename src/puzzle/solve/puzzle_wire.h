/* Puzzles and positions as bytes: for other processes, and to tell one from another. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_WIRE_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_WIRE_H

#include "puzzle/model/puzzle.h"
#include "run/wire.h"

/* Tables are named by these bytes, and checkpoints keep their hash, so they may never change. */
void put_puzzle(WireOut *out, const Puzzle *puzzle);
void put_position(WireOut *out, const Puzzle *puzzle, const Colour *position);

/* NULL on failure. The puzzle has no `kept` stickers, and the position is to be given to `free`. */
Puzzle *get_puzzle(WireIn *in);
Colour *get_position(WireIn *in, const Puzzle *puzzle);

/* Of what put_puzzle writes. It tells puzzles apart, and names their tables. */
typedef struct {
    uint64_t words[2];
} PuzzleHash;

/* False if out of memory. */
bool puzzle_hash(const Puzzle *puzzle, PuzzleHash *hash);

#endif
