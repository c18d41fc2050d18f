#include "graph/counts.h"

#include <stdlib.h>

void counts_release(Counts *counts) {
    free(counts->iterations);
    *counts = (Counts){0};
}

bool counts_begin_iteration(Counts *counts, Cost bound) {
    size_t count = counts->iteration_count;
    IterationStart *grown = realloc(counts->iterations, (count + 1) * sizeof *grown);
    if (!grown) return false;
    grown[count] = (IterationStart){bound, counts->expanded, counts->nodes};
    counts->iterations = grown;
    counts->iteration_count++;
    return true;
}

void counts_report(const Counts *counts, Result *result) {
    result_integer(result, "expanded", (int64_t)counts->expanded);
    result_integer(result, "peak_nodes", (int64_t)counts->peak_nodes);
    result_integer(result, "peak_open", (int64_t)counts->peak_open);
    result_integer(result, "peak_closed", (int64_t)counts->peak_closed);
    if (!counts->iteration_count) return;
    Result *list = result_list(result, "iterations");
    const IterationStart end = {0, counts->expanded, counts->nodes};
    for (size_t i = 0; i < counts->iteration_count; i++) {
        const IterationStart *start = &counts->iterations[i];
        const IterationStart *next = i + 1 < counts->iteration_count ? start + 1 : &end;
        Result *record = result_record(list, NULL);
        result_number(record, "bound", start->bound);
        result_integer(record, "expanded", (int64_t)(next->expanded - start->expanded));
        result_integer(record, "nodes", (int64_t)(next->nodes - start->nodes));
    }
}
