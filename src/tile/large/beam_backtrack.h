/* How each node of a beam was reached, in a few bits a move. A node carries its latest moves, and
 * every so many levels all nodes save theirs here. */
#ifndef LOYD_TILE_LARGE_BEAM_BACKTRACK_H
#define LOYD_TILE_LARGE_BEAM_BACKTRACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A root's is {0, its number}. */
typedef struct __attribute__((packed)) {
    uint64_t choices; /* since the last saved level, the latest lowest */
    uint32_t ancestor;
} Ancestry;

typedef struct SavedLevel {
    struct SavedLevel *earlier;
    Ancestry ancestries[];
} SavedLevel;

typedef struct {
    int bits, period;
    size_t level;
    size_t bytes;
    SavedLevel *latest;
} Backtrack;

/* For nodes with at most that many children. */
Backtrack backtrack_for(int choices);
void backtrack_release(Backtrack *backtrack);

/* Starts the next level, of at most `nodes`; false if out of memory. */
bool backtrack_advance(Backtrack *backtrack, size_t nodes);

/* The ancestry of the level's node of that number. Threads may call it for different nodes. */
static inline Ancestry backtrack_extend(const Backtrack *backtrack, Ancestry parent, int choice,
                                        size_t node, bool save) {
    Ancestry child = {parent.choices << backtrack->bits | (uint64_t)choice, parent.ancestor};
    if (!save) return child;
    backtrack->latest->ancestries[node] = child;
    return (Ancestry){0, (uint32_t)node};
}

static inline bool backtrack_saves_level(const Backtrack *backtrack) {
    return backtrack->level % (size_t)backtrack->period == 0;
}

/* Writes the choice made at each level up to a node at `level`, which is the latest or the one
 * before. Returns the number of its root. */
size_t backtrack_trace(const Backtrack *backtrack, Ancestry ancestry, size_t level,
                       uint8_t *choices);

#endif
