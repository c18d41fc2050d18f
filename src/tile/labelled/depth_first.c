#include "tile/labelled/depth_first.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "tile/board/cells.h"
#include "tile/labelled/successors.h"

enum { NODES_A_POLL = 4096 };

SearchStatus depth_first_init(DepthFirst *self, const Guide *guide, Search *search) {
    const Space *space = guide->space;
    *self = (DepthFirst){guide, search, search->lower_bound, .bin_width = 1, .least_cut = INT_MAX};
    if (shape_cells(space->shape) > MAX_SET_CELLS) return SEARCH_FULL;
    for (int kind = 0; kind < space->kind_count; kind++)
        while (self->bin_width * CUT_BINS < 4 * space->kinds[kind].cost) self->bin_width++;
    self->states = malloc((MAX_DEEP_MOVES + 2) * ((size_t)space->tiles + 1) * sizeof *self->states);
    return self->states ? SEARCH_EXHAUSTED : SEARCH_NO_MEMORY;
}

void depth_first_release(DepthFirst *self) {
    free(self->states);
    moves_free(&self->path);
    moves_free(&self->best);
}

static void count_cut(DepthFirst *self, int through) {
    int bin = (through - self->bound - 1) / self->bin_width;
    self->cuts[bin < CUT_BINS ? bin : CUT_BINS - 1]++;
    if (through < self->least_cut) self->least_cut = through;
}

static SearchStatus descend(DepthFirst *self, uint16_t *state, int depth, int cost,
                            Direction last) {
    const Space *space = self->guide->space;
    Search *search = self->search;
    const uint8_t *entries[MAX_SELECTED];
    guide_find(self->guide, state, entries);
    int through = cost + guide_estimate(self->guide, state, entries);
    if (++search->nodes >= self->next_poll) {
        if (!search->proceed(search->context)) return SEARCH_STOPPED;
        self->next_poll = search->nodes + NODES_A_POLL;
    }
    if (through > self->bound) {
        count_cut(self, through);
        return SEARCH_EXHAUSTED;
    }
    if (through == cost && space_is_goal(space, state)) {
        self->best_cost = cost;
        self->bound = cost - 1;
        moves_free(&self->best);
        return moves_copy(&self->best, &self->path) ? SEARCH_EXHAUSTED : SEARCH_NO_MEMORY;
    }
    if (depth == MAX_DEEP_MOVES) return SEARCH_FULL;
    self->expanded++;
    uint16_t *next = state + space->tiles + 1;
    size_t length = self->path.count;
    for (Successor move = {0};
         self->bound >= search->lower_bound && successor_next(&move, space, state, last, next);) {
        for (int step = 0; step < move.steps; step++)
            if (!moves_add(&self->path, move.direction)) return SEARCH_NO_MEMORY;
        SearchStatus status = descend(self, next, depth + 1, cost + move.cost, move.direction);
        self->path.count = length;
        if (status != SEARCH_EXHAUSTED) return status;
    }
    return SEARCH_EXHAUSTED;
}

SearchStatus labelled_depth_first(DepthFirst *self, int cost, Direction last) {
    return descend(self, self->states, 0, cost, last);
}

/* Nodes over the ceiling may have been left out, so that is as far as anything is known. */
void depth_first_end_iteration(DepthFirst *self) {
    Search *search = self->search;
    int ceiling = search->ceiling ? search->ceiling : INT_MAX - 1;
    int proven = self->best_cost ? self->best_cost : self->least_cut;
    search_prove(search, proven <= ceiling ? proven : ceiling + 1);
    int bins = 0;
    for (uint64_t added = 0; bins < CUT_BINS && 4 * added <= self->expanded; bins++)
        added += self->cuts[bins];
    self->bound += bins * self->bin_width;
    if (self->bound < search->lower_bound) self->bound = search->lower_bound;
    if (self->bound > ceiling) self->bound = ceiling;
    memset(self->cuts, 0, sizeof self->cuts);
    self->least_cut = INT_MAX;
    self->expanded = 0;
}
