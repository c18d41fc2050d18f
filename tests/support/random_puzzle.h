/* Small random puzzles, with their true distances by plain breadth-first search. */
#ifndef LOYD_TESTS_RANDOM_PUZZLE_H
#define LOYD_TESTS_RANDOM_PUZZLE_H

#include "os/random.h"
#include "puzzle/model/move_set.h"

enum { RANDOM_TEXT_BYTES = 2048, RANDOM_STICKERS = 96, RANDOM_POSITIONS = 20000 };

/* Writes a .tws file with the moves A, B and so on, of any order, and at most RANDOM_STICKERS and
 * RANDOM_POSITIONS. Some have identical pieces, ignored orientations or Illegal. */
void random_definition(uint64_t seed, char text[RANDOM_TEXT_BYTES]);

/* The solved position's pieces, each in any slot of its set and turned in any way. It may be
 * unsolvable, or illegal. */
void random_arrangement(const Definition *definition, Random *random, Colour *position);

/* Every legal position that can be solved, on the definition's stickers and nearest first. */
typedef struct {
    const Definition *definition;
    const MoveSet *move_set;
    int count, capacity;
    Colour *positions;
    int *distances;
    int *buckets, *next; /* chains of indexes plus 1 */
} Reachable;

/* Borrows its arguments. */
Reachable reachable_find(const Definition *definition, const MoveSet *move_set, const Colour *goal);
void reachable_free(Reachable *reachable);

const Colour *reachable_position(const Reachable *reachable, int index);

/* -1 if it is not among them. */
int reachable_index(const Reachable *reachable, const Colour *position);

/* -1 if it can't be solved. An illegal position may be left, though never entered. */
int reachable_distance(const Reachable *reachable, const Colour *position);

#endif
