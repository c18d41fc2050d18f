#include "search/large/beam_backtrack.h"

#include <stdlib.h>

Lineage lineage_for(int choices) {
    int bits = 1;
    while (1 << bits < choices) bits++;
    return (Lineage){.bits = bits, .period = 64 / bits};
}

void lineage_release(Lineage *lineage) {
    while (lineage->latest) {
        Filing *filing = lineage->latest;
        lineage->latest = filing->earlier;
        free(filing);
    }
}

bool lineage_advance(Lineage *lineage, size_t nodes) {
    if ((lineage->level + 1) % (size_t)lineage->period == 0) {
        Filing *filing = malloc(sizeof *filing + nodes * sizeof(Ancestry));
        if (!filing) return false;
        filing->earlier = lineage->latest;
        lineage->latest = filing;
        lineage->bytes += nodes * sizeof(Ancestry);
    }
    lineage->level++;
    return true;
}

size_t lineage_trace(const Lineage *lineage, Ancestry ancestry, size_t level, uint8_t *choices) {
    const Filing *filing = lineage->latest;
    if (level < lineage->level && lineage_filing(lineage)) filing = filing->earlier;
    for (; level; level--) {
        if (level % (size_t)lineage->period == 0) {
            ancestry = filing->ancestries[ancestry.ancestor];
            filing = filing->earlier;
        }
        choices[level - 1] = (uint8_t)(ancestry.choices & ((1U << lineage->bits) - 1));
        ancestry.choices >>= lineage->bits;
    }
    return ancestry.ancestor;
}
