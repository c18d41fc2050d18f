#include "tile/labelled/astar_nodes.h"

#include <stdlib.h>
#include <string.h>

#include "os/memory.h"

enum { FIRST_CELLS = 1 << 10, MOST_NODES = 1 << 30, SMALL_BYTES = 1 << 20 };

/* A search that stays small makes no system call. */
static AstarCell *cells_new(size_t count) {
    size_t bytes = count * sizeof(AstarCell);
    return bytes > SMALL_BYTES ? pages_alloc(bytes) : calloc(count, sizeof(AstarCell));
}

static void cells_free(AstarCell *cells, size_t count) {
    if (count * sizeof *cells > SMALL_BYTES)
        pages_free(cells, count * sizeof *cells);
    else
        free(cells);
}

bool astar_nodes_init(AstarNodes *self, const Space *space, size_t memory) {
    *self = (AstarNodes){space->tiles + 1, 1, .memory = memory, .mask = FIRST_CELLS - 1};
    while (1 << self->bits < shape_cells(space->shape)) self->bits++;
    self->places_a_word = 64 / self->bits;
    self->words = ((size_t)self->places + self->places_a_word - 1) / self->places_a_word;
    self->node_bytes = sizeof(AstarNode) + self->words * sizeof(uint64_t);
    size_t buckets = 64;
    for (int kind = 0; kind < space->kind_count; kind++)
        while (buckets < 8 * (size_t)space->kinds[kind].cost) buckets *= 2;
    while (buckets < 8 * (size_t)space->background_cost) buckets *= 2;
    self->bucket_mask = buckets - 1;
    self->buckets = malloc(buckets * sizeof *self->buckets);
    self->cells = cells_new(FIRST_CELLS);
    if (self->buckets) memset(self->buckets, 0xff, buckets * sizeof *self->buckets);
    return self->buckets && self->cells;
}

void astar_nodes_release(AstarNodes *self) {
    for (size_t i = 0; i < self->block_count; i++) free(self->blocks[i]);
    free((void *)self->blocks);
    free(self->buckets);
    if (self->cells) cells_free(self->cells, self->mask + 1);
}

static bool fits(const AstarNodes *self, size_t nodes, size_t cells) {
    return nodes < MOST_NODES &&
           (double)nodes * (double)self->node_bytes + (double)cells * sizeof(AstarCell) <=
               (double)self->memory;
}

static SearchStatus add_cells(AstarNodes *self) {
    size_t count = self->mask + 1, more = count < SMALL_BYTES ? 4 * count : 2 * count;
    if (!fits(self, self->count, count + more)) return SEARCH_FULL;
    AstarCell *cells = cells_new(more);
    if (!cells) return SEARCH_NO_MEMORY;
    for (const AstarCell *cell = self->cells; cell < self->cells + count; cell++) {
        if (!cell->node) continue;
        size_t at = cell->check & (more - 1);
        while (cells[at].node) at = (at + 1) & (more - 1);
        cells[at] = *cell;
    }
    cells_free(self->cells, count);
    self->cells = cells;
    self->mask = more - 1;
    return SEARCH_EXHAUSTED;
}

/* The list of blocks doubles whenever their count is a power of two. */
static SearchStatus add_block(AstarNodes *self) {
    size_t count = self->block_count;
    if (!fits(self, (count + 1) * BLOCK_NODES, self->mask + 1)) return SEARCH_FULL;
    if (!(count & (count - 1))) {
        uint8_t **blocks = realloc((void *)self->blocks, (2 * count + 1) * sizeof *blocks);
        if (!blocks) return SEARCH_NO_MEMORY;
        self->blocks = blocks;
    }
    self->blocks[count] = malloc(BLOCK_NODES * self->node_bytes);
    if (!self->blocks[count]) return SEARCH_NO_MEMORY;
    self->block_count++;
    return SEARCH_EXHAUSTED;
}

SearchStatus astar_nodes_reserve(AstarNodes *self, size_t more) {
    SearchStatus status = SEARCH_EXHAUSTED;
    while (status == SEARCH_EXHAUSTED && self->count + more > self->block_count * BLOCK_NODES)
        status = add_block(self);
    while (status == SEARCH_EXHAUSTED && self->count + more > self->mask / 8 * 5)
        status = add_cells(self);
    return status;
}
