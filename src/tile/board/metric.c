#include "tile/board/metric.h"

size_t metric_stride(Metric metric, const Moves *moves, size_t first) {
    size_t end = first + 1;
    while (metric == METRIC_MTM && end < moves->count && moves->steps[end] == moves->steps[first])
        end++;
    return end - first;
}

size_t metric_length(Metric metric, const Moves *moves) {
    if (metric == METRIC_STM) return moves->count;
    size_t length = 0;
    for (size_t i = 0; i < moves->count; i += metric_stride(metric, moves, i)) length++;
    return length;
}

void metric_keep_shorter(Metric metric, Moves *best, Moves *found) {
    if (found->count &&
        (!best->count || metric_length(metric, found) < metric_length(metric, best))) {
        Moves longer = *best;
        *best = *found;
        *found = longer;
    }
    moves_free(found);
}
