#include "puzzle/depths/depths.h"

#include <stdlib.h>

#include "puzzle/depths/bitmap_search.h"
#include "puzzle/depths/frontier_search.h"

/* A level takes the bitmaps as long as it would take keys for one bit in this many. */
enum { BITS_PER_KEY = 4096 };

/* Keys come first, as they are quicker while the levels are small, which they may stay. */
static bool count_by_factors(const Puzzle *puzzle, int threads, Effort *effort, Depths *depths) {
    Factors factors;
    uint64_t max_bits = effort->bytes / BITMAPS, bits = 1;
    max_bits = max_bits < SIZE_MAX / 8 ? 8 * max_bits : SIZE_MAX;
    bool complete = false;
    if (factors_init(&factors, puzzle, max_bits, effort)) {
        for (int i = 0; i < factors.count; i++) bits *= factors.of[i].size;
        complete = frontier_search(puzzle, bits / BITS_PER_KEY, threads, effort, depths);
        if (!complete && effort->reached != LIMIT_MONITOR) {
            effort->reached = LIMIT_NONE;
            complete = bitmap_search(puzzle, &factors, threads, effort, depths);
        }
    }
    factors_free(&factors, effort);
    return complete;
}

static DepthsEnd count(const Puzzle *puzzle, int threads, Effort *effort, Depths *depths) {
    if (!puzzle->illegal_count && count_by_factors(puzzle, threads, effort, depths))
        return DEPTHS_COMPLETE;
    if (effort->reached != LIMIT_MONITOR) {
        effort->reached = LIMIT_NONE;
        if (frontier_search(puzzle, UINT64_MAX, threads, effort, depths)) return DEPTHS_COMPLETE;
    }
    if (effort->reached != LIMIT_MONITOR) return DEPTHS_OUT_OF_MEMORY;
    return effort->monitor->interrupted ? DEPTHS_INTERRUPTED : DEPTHS_OUT_OF_TIME;
}

bool depths_count(const Puzzle *puzzle, size_t max_bytes, int threads, Monitor *monitor,
                  Depths *depths, Error *error) {
    Effort effort = {monitor, UINT64_MAX, max_bytes, LIMIT_NONE};
    *depths = (Depths){0};
    if (!histogram_record(depths, 0, 1, &effort)) return fail_memory(error);
    depths->end = count(puzzle, threads > 1 ? threads : 1, &effort, depths);
    return true;
}

void depths_free(Depths *depths) {
    free(depths->counts);
    *depths = (Depths){0};
}
