#include "tile/ida/mtm_ida_plain.h"

#include <stdlib.h>

#include "tile/heuristic/mtm_bound.h"

/* A node's cost grows with the board's sides. */
enum { NODES_BETWEEN_CALLS = 1024 };

typedef struct {
    MtmBound *board;
    Search *search;
    int8_t *slides; /* by depth: the cells that the blank has gone, forward or back */
} Ida;

/* Turns a slide into the next one to try: ever farther back, then ever farther forward. After the
 * last it is undone, and the answer is false. */
static bool next_slide(MtmBound *board, SlideAxis axis, int8_t *slide) {
    const LineCounts *crossed = &board->counts[axis_across(axis)];
    int origin = crossed->blank - *slide;
    int next = *slide > 0 ? *slide + 1 : crossed->blank > 0 ? *slide - 1 : 1;
    if (origin + next == crossed->lines) next = 0;
    mtm_bound_slide(board, axis, next - *slide);
    *slide = (int8_t)next;
    return next != 0;
}

static SearchStatus trace(const Ida *ida, SlideAxis first, int length) {
    for (int depth = 0; depth < length; depth++)
        if (!moves_add_slide(&ida->search->moves, axis_after(first, depth), ida->slides[depth]))
            return SEARCH_NO_MEMORY;
    return SEARCH_FOUND;
}

/* If it is exhausted, the board is as it was. */
static SearchStatus iterate(const Ida *ida, SlideAxis first, int bound) {
    Search *search = ida->search;
    if (!mtm_bound_allows(ida->board, first, bound)) return SEARCH_EXHAUSTED;
    int depth = 0;
    while (depth >= 0 && depth < bound) {
        SlideAxis axis = axis_after(first, depth);
        if (!next_slide(ida->board, axis, &ida->slides[depth])) {
            depth--;
            continue;
        }
        if (++search->nodes % NODES_BETWEEN_CALLS == 0 && !search->proceed(search->context))
            return SEARCH_STOPPED;
        depth += mtm_bound_allows(ida->board, axis_across(axis), bound - depth - 1);
    }
    return depth < 0 ? SEARCH_EXHAUSTED : trace(ida, first, bound);
}

static SearchStatus try_bound(Ida *ida, int bound) {
    size_t bytes = (size_t)bound + 1;
    if (bytes > search_memory(ida->search)) return SEARCH_FULL;
    free(ida->slides);
    ida->slides = calloc(bytes, 1);
    if (!ida->slides) return SEARCH_NO_MEMORY;
    SearchStatus status = iterate(ida, ROWS, bound);
    return status == SEARCH_EXHAUSTED ? iterate(ida, COLUMNS, bound) : status;
}

SearchStatus mtm_ida_plain_search(const Position *start, Search *search) {
    if (position_solved(start)) return SEARCH_FOUND;
    Ida ida = {mtm_bound_new(start), search, NULL};
    if (!ida.board) return SEARCH_NO_MEMORY;
    search_prove(search, mtm_bound_value(ida.board));
    SearchStatus status = SEARCH_EXHAUSTED;
    while (status == SEARCH_EXHAUSTED && !search_past_ceiling(search)) {
        status = try_bound(&ida, search->lower_bound);
        search->lower_bound += status == SEARCH_EXHAUSTED;
    }
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(ida.board);
    free(ida.slides);
    return status;
}
