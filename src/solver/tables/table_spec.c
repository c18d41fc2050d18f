#include "solver/tables/table_spec.h"

#include <string.h>

static int chart_needs(const Heuristic *heuristic, Need *needs) {
    int count = 0;
    for (int i = 0; i < heuristic->term_count; i++) {
        for (Way last = ROWS; last < WAYS && heuristic->terms[i].kind == TERM_COLOURS; last++) {
            Lens lens = lens_of(heuristic, &heuristic->terms[i], last);
            needs[count] = need_chart(&lens.colouring);
            int same = 0;
            while (strcmp(needs[same].name, needs[count].name) != 0) same++;
            count += same == count;
        }
    }
    return count;
}

int heuristic_needs(const Heuristic *heuristic, Need needs[MAX_NEEDS]) {
    if (heuristic_metric(heuristic) == METRIC_MTM) return chart_needs(heuristic, needs);
    Pattern patterns[MAX_PATTERNS];
    Axis axes[WALKERS];
    int count = heuristic_patterns(heuristic, patterns);
    for (int i = 0; i < count; i++) needs[i] = need_pattern(&patterns[i]);
    int axis_count = heuristic_axes(heuristic, axes);
    for (int i = 0; i < axis_count; i++) needs[count++] = need_walking(axes[i]);
    return count;
}
