#include "tile/large/beam_backtrack.h"

#include <stdlib.h>

Backtrack backtrack_for(int choices) {
    int bits = 1;
    while (1 << bits < choices) bits++;
    return (Backtrack){.bits = bits, .period = 64 / bits};
}

void backtrack_release(Backtrack *backtrack) {
    while (backtrack->latest) {
        SavedLevel *saved = backtrack->latest;
        backtrack->latest = saved->earlier;
        free(saved);
    }
}

bool backtrack_advance(Backtrack *backtrack, size_t nodes) {
    if ((backtrack->level + 1) % (size_t)backtrack->period == 0) {
        SavedLevel *saved = malloc(sizeof *saved + nodes * sizeof(Ancestry));
        if (!saved) return false;
        saved->earlier = backtrack->latest;
        backtrack->latest = saved;
        backtrack->bytes += nodes * sizeof(Ancestry);
    }
    backtrack->level++;
    return true;
}

size_t backtrack_trace(const Backtrack *backtrack, Ancestry ancestry, size_t level,
                       uint8_t *choices) {
    const SavedLevel *saved = backtrack->latest;
    if (level < backtrack->level && backtrack_saves_level(backtrack)) saved = saved->earlier;
    for (; level; level--) {
        if (level % (size_t)backtrack->period == 0) {
            ancestry = saved->ancestries[ancestry.ancestor];
            saved = saved->earlier;
        }
        choices[level - 1] = (uint8_t)(ancestry.choices & ((1U << backtrack->bits) - 1));
        ancestry.choices >>= backtrack->bits;
    }
    return ancestry.ancestor;
}
