#include "table/table_spec.h"

#include <string.h>

static int mtm_table_specs(const Heuristic *heuristic, TableSpec *specs) {
    int count = 0;
    for (int i = 0; i < heuristic->term_count; i++) {
        for (SlideAxis last = ROWS; last < SLIDE_AXES && heuristic->terms[i].kind == TERM_COLOURS;
             last++) {
            MtmLookup mtm_lookup = mtm_lookup_of(heuristic, &heuristic->terms[i], last);
            specs[count] = mtm_table_spec(&mtm_lookup.colouring);
            int same = 0;
            while (strcmp(specs[same].name, specs[count].name) != 0) same++;
            count += same == count;
        }
    }
    return count;
}

int heuristic_specs(const Heuristic *heuristic, TableSpec specs[MAX_TABLE_SPECS]) {
    if (heuristic_metric(heuristic) == METRIC_MTM) return mtm_table_specs(heuristic, specs);
    Pattern patterns[MAX_PATTERNS];
    WalkingAxis axes[WALKING_LOOKUPS];
    int count = heuristic_patterns(heuristic, patterns);
    for (int i = 0; i < count; i++) specs[i] = pattern_spec(&patterns[i]);
    int axis_count = heuristic_axes(heuristic, axes);
    for (int i = 0; i < axis_count; i++) specs[count++] = walking_spec(axes[i]);
    return count;
}
