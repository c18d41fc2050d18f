/* Positions of an abstraction, numbered as a breadth-first search from the goal meets them. */
#ifndef LOYD_PUZZLE_PDB_STATE_SET_H
#define LOYD_PUZZLE_PDB_STATE_SET_H

#include "puzzle/pdb/abstraction.h"

#define NO_STATE UINT32_MAX

/* Finds a state's number from its key, with open addressing. No two states share a key. */
typedef struct {
    uint32_t mask;
    uint32_t *cells; /* a number plus 1, or 0 */
    uint64_t *keys;  /* by number */
} Dictionary;

/* A state is the labels of the stickers that the abstraction tells anything of. */
typedef struct {
    size_t width; /* bytes of a state: its stickers, then zeros up to a multiple of 8 */
    int stickers;
    Sticker *from; /* the puzzle's moves, on those */
    uint32_t count, capacity;
    Label *states;
    Dictionary dictionary;
    bool ambiguous; /* two states had one key */
} StateSet;

/* Starts with the goal, as number 0. False if out of memory; it must be released either way. */
bool state_set_init(StateSet *set, const Puzzle *puzzle, const Label *labels, uint32_t capacity);
void state_set_release(StateSet *set);

/* The number of the state that the move leads to, which is added if it is new; NO_STATE if there is
 * no room for that. */
uint32_t state_set_step(StateSet *set, uint32_t state, int move);

/* The cells of a dictionary for that many. */
uint32_t dictionary_cells(uint32_t states);

/* Adds the state whose key is in place. */
void dictionary_add(Dictionary *dictionary, uint32_t state);

/* The number of the position's state, or NO_STATE. `stickers` and `state` are scratch, with room
 * for all of the puzzle's and 8 more. */
uint32_t dictionary_find(const Dictionary *dictionary, const Puzzle *puzzle, const Label *labels,
                         const Colour *position, Sticker *stickers, Label *state);

#endif
