/* Numbers the states of the walking distance.
 *
 * Cut a board into lines: its rows, or its columns. A state says how many tiles in each line are at
 * home in each line, and which line has the blank. With the blank as a class of its own every line
 * holds the same number, so a state is a split of a multiset into lines of equal size. Those are
 * ranked line by line, without gaps. */
#ifndef LOYD_TILE_PDB_WALKING_INDEX_H
#define LOYD_TILE_PDB_WALKING_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A board past either of the first two limits has over 2^36 states. */
enum { MAX_LINES = 8, MAX_WALKING_CELLS = 25, MAX_LINE_CONTENTS = 256 };

typedef struct {
    int lines, length;
    int home; /* the line of the blank's home */
} WalkingAxis;

/* A multiset, as digits in base length + 1. Digit k counts the tiles at home in line k, and digit
 * `lines` counts the blank. */
typedef uint32_t Multiset;

typedef struct {
    Multiset lines[MAX_LINES];
} WalkingState;

/* What one line may hold. */
typedef struct {
    Multiset multiset;
    uint8_t counts[MAX_LINES + 1];
} LineContent;

typedef struct {
    WalkingAxis axis;
    Multiset units[MAX_LINES + 1]; /* the multiset of one tile of each class */
    Multiset all;                  /* of the whole board */
    int content_count;
    LineContent contents[MAX_LINE_CONTENTS]; /* in rising order */
    uint64_t count;

    /* Both by multiset: its place in `contents`, and where its row of `offsets` starts. */
    uint8_t *content_numbers;
    uint32_t *rows;

    /* By what remains, then by content: the splits of what remains that begin with an earlier
     * content. */
    uint64_t *offsets;
} WalkingIndex;

typedef struct {
    uint64_t count;
    size_t index_bytes;
} WalkingStateSize;

/* Exact, and quick however large the answer; all zero if out of memory. */
WalkingStateSize walking_state_size(WalkingAxis axis);

/* False if out of memory. It is to be released either way. */
bool walking_index_init(WalkingIndex *index, WalkingAxis axis);
void walking_index_release(WalkingIndex *index);

WalkingState walking_state_of_goal(const WalkingIndex *index);
WalkingState walking_state_of_rank(const WalkingIndex *index, uint64_t rank);

static inline uint64_t walking_state_rank(const WalkingIndex *index, const WalkingState *state) {
    uint64_t rank = 0;
    Multiset remains = index->all;
    for (int line = 0; line < index->axis.lines - 1; line++) {
        rank += index->offsets[index->rows[remains] + index->content_numbers[state->lines[line]]];
        remains -= state->lines[line];
    }
    return rank;
}

/* A tile at home in line `home` leaves line `from`, and changes places with the blank in `to`. */
static inline void walking_state_slide(const WalkingIndex *index, WalkingState *state, int home,
                                       int from, int to) {
    Multiset exchange = index->units[index->axis.lines] - index->units[home];
    state->lines[from] += exchange;
    state->lines[to] -= exchange;
}

#endif
