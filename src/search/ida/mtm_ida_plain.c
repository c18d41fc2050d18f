#include "search/ida/mtm_ida_plain.h"

#include <stdlib.h>

#include "heuristic/mtm_bound.h"

/* A node's cost grows with the board's sides. */
enum { NODES_BETWEEN_CALLS = 1024 };

typedef struct {
    Traffic *traffic;
    Search *search;
    int8_t *slides; /* by depth: the cells that the blank has gone, forward or back */
} Ida;

/* Turns a slide into the next one to try: ever farther back, then ever farther forward. After the
 * last it is undone, and the answer is false. */
static bool next_slide(Traffic *traffic, Way way, int8_t *slide) {
    const Flow *crossed = &traffic->flows[way_across(way)];
    int origin = crossed->blank - *slide;
    int next = *slide > 0 ? *slide + 1 : crossed->blank > 0 ? *slide - 1 : 1;
    if (origin + next == crossed->lines) next = 0;
    traffic_slide(traffic, way, next - *slide);
    *slide = (int8_t)next;
    return next != 0;
}

static Ending trace(const Ida *ida, Way first, int length) {
    for (int depth = 0; depth < length; depth++)
        if (!moves_add_slide(&ida->search->moves, way_after(first, depth), ida->slides[depth]))
            return SEARCH_NO_MEMORY;
    return SEARCH_FOUND;
}

/* If it is exhausted, the board is as it was. */
static Ending iterate(const Ida *ida, Way first, int bound) {
    Search *search = ida->search;
    if (!traffic_allows(ida->traffic, first, bound)) return SEARCH_EXHAUSTED;
    int depth = 0;
    while (depth >= 0 && depth < bound) {
        Way way = way_after(first, depth);
        if (!next_slide(ida->traffic, way, &ida->slides[depth])) {
            depth--;
            continue;
        }
        if (++search->nodes % NODES_BETWEEN_CALLS == 0 && !search->proceed(search->context))
            return SEARCH_STOPPED;
        depth += traffic_allows(ida->traffic, way_across(way), bound - depth - 1);
    }
    return depth < 0 ? SEARCH_EXHAUSTED : trace(ida, first, bound);
}

static Ending try_bound(Ida *ida, int bound) {
    size_t bytes = (size_t)bound + 1;
    if (bytes > search_memory(ida->search)) return SEARCH_FULL;
    free(ida->slides);
    ida->slides = calloc(bytes, 1);
    if (!ida->slides) return SEARCH_NO_MEMORY;
    Ending ending = iterate(ida, ROWS, bound);
    return ending == SEARCH_EXHAUSTED ? iterate(ida, COLUMNS, bound) : ending;
}

Ending slide_ida_search(const Position *start, Search *search) {
    if (position_solved(start)) return SEARCH_FOUND;
    Ida ida = {traffic_new(start), search, NULL};
    if (!ida.traffic) return SEARCH_NO_MEMORY;
    search_prove(search, traffic_bound(ida.traffic));
    Ending ending = SEARCH_EXHAUSTED;
    while (ending == SEARCH_EXHAUSTED && !search_past_ceiling(search)) {
        ending = try_bound(&ida, search->lower_bound);
        search->lower_bound += ending == SEARCH_EXHAUSTED;
    }
    if (ending != SEARCH_FOUND) moves_free(&search->moves);
    free(ida.traffic);
    free(ida.slides);
    return ending;
}
