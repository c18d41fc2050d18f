#include "run/progress_line.h"

#include <stdio.h>

void watch_iteration(Watch *watch, const char *prefix, const Search *search, double speed,
                     double seconds) {
    char best[32] = "";
    char left[64] = "";
    if (search->moves.count) snprintf(best, sizeof best, ", best %zu", search->moves.count);
    if (seconds >= 0 && seconds < 1e9)
        snprintf(left, sizeof left, "; %d:%02d left in this iteration", (int)seconds / 60,
                 (int)seconds % 60);
    watch_task(watch, "%sat least %d%s; %dM nodes/s%s", prefix, search->lower_bound, best,
               (int)(speed / 1e6), left);
}
