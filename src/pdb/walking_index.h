/* Numbers the states of the walking distance.
 *
 * Cut a board into lines: its rows, or its columns. A census says how many tiles in each line are
 * at home in each line, and which line has the blank. With the blank as a class of its own every
 * line holds the same number, so a census is a way to deal a multiset into equal hands. Those are
 * ranked hand by hand, without gaps. */
#ifndef LOYD_PDB_WALKING_INDEX_H
#define LOYD_PDB_WALKING_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A board past either of the first two limits has over 2^36 censuses. */
enum { MAX_LINES = 8, MAX_CENSUS_CELLS = 25, MAX_HANDS = 256 };

typedef struct {
    int lines, length;
    int home; /* the line of the blank's home */
} Axis;

/* A multiset, as digits in base length + 1. Digit k counts the tiles at home in line k, and digit
 * `lines` counts the blank. */
typedef uint32_t Mix;

typedef struct {
    Mix lines[MAX_LINES];
} Census;

/* What one line may hold. */
typedef struct {
    Mix mix;
    uint8_t counts[MAX_LINES + 1];
} Hand;

typedef struct {
    Axis axis;
    Mix units[MAX_LINES + 1]; /* the mix of one tile of each class */
    Mix all;                  /* of the whole board */
    int hand_count;
    Hand hands[MAX_HANDS]; /* by rising mix */
    uint64_t count;

    /* Both by mix: its place in `hands`, and where its row of `offsets` starts. */
    uint8_t *hand_numbers;
    uint32_t *rows;

    /* By what remains, then by hand: the deals of what remains that begin with an earlier hand. */
    uint64_t *offsets;
} CensusIndex;

typedef struct {
    uint64_t count;
    size_t index_bytes;
} CensusSize;

/* Exact, and quick however large the answer; all zero if out of memory. */
CensusSize census_size(Axis axis);

/* False if out of memory. It is to be released either way. */
bool census_index_init(CensusIndex *index, Axis axis);
void census_index_release(CensusIndex *index);

Census census_of_goal(const CensusIndex *index);
Census census_of_rank(const CensusIndex *index, uint64_t rank);

static inline uint64_t census_rank(const CensusIndex *index, const Census *census) {
    uint64_t rank = 0;
    Mix remains = index->all;
    for (int line = 0; line < index->axis.lines - 1; line++) {
        rank += index->offsets[index->rows[remains] + index->hand_numbers[census->lines[line]]];
        remains -= census->lines[line];
    }
    return rank;
}

/* A tile at home in line `home` leaves line `from`, and changes places with the blank in `to`. */
static inline void census_slide(const CensusIndex *index, Census *census, int home, int from,
                                int to) {
    Mix exchange = index->units[index->axis.lines] - index->units[home];
    census->lines[from] += exchange;
    census->lines[to] -= exchange;
}

#endif
