/* Numbers the states of the walking distance.
 *
 * Cut a board into lines: its rows, or its columns. A walking state says how many tiles in each
 * line are at home in each line, and which line has the blank. With the blank as a class of its own
 * every line holds the same number, so a walking state is a way to deal a multiset into equal
 * hands. Those are ranked hand by hand, without gaps. */
#ifndef LOYD_PDB_WALKING_INDEX_H
#define LOYD_PDB_WALKING_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A board past either of the first two limits has over 2^36 walking states. */
enum { MAX_LINES = 8, MAX_WALKING_STATE_CELLS = 25, MAX_HANDS = 256 };

typedef struct {
    int lines, length;
    int home; /* the line of the blank's home */
} WalkingAxis;

/* A multiset, as digits in base length + 1. Digit k counts the tiles at home in line k, and digit
 * `lines` counts the blank. */
typedef uint32_t Mix;

typedef struct {
    Mix lines[MAX_LINES];
} WalkingState;

/* What one line may hold. */
typedef struct {
    Mix mix;
    uint8_t counts[MAX_LINES + 1];
} Hand;

typedef struct {
    WalkingAxis axis;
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
} WalkingStateIndex;

typedef struct {
    uint64_t count;
    size_t index_bytes;
} WalkingStateSize;

/* Exact, and quick however large the answer; all zero if out of memory. */
WalkingStateSize walking_state_size(WalkingAxis axis);

/* False if out of memory. It is to be released either way. */
bool walking_state_index_init(WalkingStateIndex *index, WalkingAxis axis);
void walking_state_index_release(WalkingStateIndex *index);

WalkingState walking_state_of_goal(const WalkingStateIndex *index);
WalkingState walking_state_of_rank(const WalkingStateIndex *index, uint64_t rank);

static inline uint64_t walking_state_rank(const WalkingStateIndex *index,
                                          const WalkingState *walking_state) {
    uint64_t rank = 0;
    Mix remains = index->all;
    for (int line = 0; line < index->axis.lines - 1; line++) {
        rank +=
            index->offsets[index->rows[remains] + index->hand_numbers[walking_state->lines[line]]];
        remains -= walking_state->lines[line];
    }
    return rank;
}

/* A tile at home in line `home` leaves line `from`, and changes places with the blank in `to`. */
static inline void walking_state_slide(const WalkingStateIndex *index, WalkingState *walking_state,
                                       int home, int from, int to) {
    Mix exchange = index->units[index->axis.lines] - index->units[home];
    walking_state->lines[from] += exchange;
    walking_state->lines[to] -= exchange;
}

#endif
