#include "puzzle/depths/histogram.h"

#include <stdlib.h>

bool histogram_record(Depths *depths, size_t level, uint64_t count, Effort *effort) {
    monitor_task(effort->monitor, "counting the positions at depth %zu", level + 1);
    if (!count || level < depths->levels) return true;
    bool full = !(level & (level - 1));
    if (full) {
        if (!effort_reserve(effort, level * sizeof(uint64_t))) return false;
        uint64_t *counts = realloc(depths->counts, (level ? 2 * level : 1) * sizeof(uint64_t));
        if (!counts) return effort_fail(effort, LIMIT_SYSTEM);
        depths->counts = counts;
    }
    depths->counts[depths->levels++] = count;
    return true;
}
