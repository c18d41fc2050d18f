/* What one table knows of a space: the tiles of some kinds, and the blank.
 *
 * Its *placements* of those tiles are numbered kind by kind, each kind's cells as a combination of
 * those that are left. So equal tiles share entries. An entry is a placement with a free cell for
 * the blank. A projection is turned so that those which are images of one another are equal. */
#ifndef LOYD_TILE_LABELLED_PROJECTION_H
#define LOYD_TILE_LABELLED_PROJECTION_H

#include "table/table.h"
#include "tile/board/symmetry.h"
#include "tile/labelled/space.h"

enum { MAX_PROJECTED = 16 /* tiles */, LANES = 8 };

typedef struct {
    int count, homes, cost;
} ProjectedKind;

typedef struct {
    Shape shape;
    Metric metric;
    int other_cost; /* of a step of any other tile: 0 if the table is to be added to others */
    int kind_count, tiles;
    ProjectedKind kinds[MAX_PROJECTED];
    uint16_t homes[MAX_PROJECTED]; /* as in a Space */
    uint8_t *blank_may_end;        /* by cell */
    uint64_t *choose; /* [k * (cells + 1) + n] is n choose k, for k to the largest count */
    uint64_t placements;
    char name[TABLE_NAME_SIZE];

    /* How to read a state: the place of each of these tiles in it, and where each cell is turned
     * to. */
    uint16_t places[MAX_PROJECTED];
    uint16_t *turned;

    /* Of the digit of each tile and then the blank, if those fit in a vector and all differ; else
     * 0. The blank's place then follows the tiles'. */
    uint64_t weights[LANES];
} Projection;

/* The entries of one with those kinds; infinite if it would have too many tiles. */
double projection_size(const Space *space, const int *kinds, int count);

/* For kinds of a finite size. False if out of memory; it must be released either way. */
bool projection_init(Projection *projection, const Space *space, const int *kinds, int count,
                     bool additive);
void projection_release(Projection *projection);

static inline int projection_free_cells(const Projection *projection) {
    return shape_cells(projection->shape) - projection->tiles;
}

static inline uint64_t projection_entries(const Projection *projection) {
    return projection->placements * (uint64_t)projection_free_cells(projection);
}

/* A kind's cells may be in any order. */
static inline uint64_t placement_rank(const Projection *self, const uint16_t *cells) {
    size_t stride = (size_t)shape_cells(self->shape) + 1;
    uint64_t rank = 0;
    if (self->kind_count == self->tiles) {
        for (int tile = 0; tile < self->tiles; tile++) {
            unsigned left = cells[tile];
            for (int other = 0; other < tile; other++) left -= cells[other] < cells[tile];
            rank = rank * (stride - 1 - (size_t)tile) + left;
        }
        return rank;
    }
    for (int kind = 0, first = 0; kind < self->kind_count; first += self->kinds[kind++].count) {
        int count = self->kinds[kind].count;
        rank *= self->choose[(size_t)count * stride + stride - 1 - (size_t)first];
        for (int tile = first; tile < first + count; tile++) {
            size_t left = cells[tile], order = 1;
            for (int other = 0; other < first; other++) left -= cells[other] < cells[tile];
            for (int other = first; other < first + count; other++)
                order += cells[other] < cells[tile];
            rank += self->choose[order * stride + left];
        }
    }
    return rank;
}

void placement_of_rank(const Projection *self, uint64_t rank, uint16_t *cells);

/* The blank's cell among the free ones. */
static inline size_t placement_blank(const Projection *self, const uint16_t *cells, int blank) {
    size_t place = (size_t)blank;
    for (int tile = 0; tile < self->tiles; tile++) place -= cells[tile] < blank;
    return place;
}

/* For tiles that all differ. Each cell's digit is its number less the earlier cells below it. */
static inline uint64_t entry_in_lanes(const Projection *self, const uint16_t *state) {
    typedef int16_t Lanes __attribute__((vector_size(2 * LANES)));
    const Lanes numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    int16_t cells[LANES];
    for (int i = 0; i < LANES; i++) cells[i] = (int16_t)self->turned[state[self->places[i]]];
    Lanes all = {cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6], cells[7]},
          digits = all;
    for (int i = 0; i < LANES - 1; i++) digits += (all > cells[i]) & (numbers > (int16_t)i);
    uint64_t entry = 0;
    for (int i = 0; i < LANES; i++) entry += (uint16_t)digits[i] * self->weights[i];
    return entry;
}

static inline uint64_t projection_entry(const Projection *self, const uint16_t *state, int blank) {
    if (self->weights[0]) return entry_in_lanes(self, state);
    uint16_t cells[MAX_PROJECTED] = {0};
    for (int tile = 0; tile < self->tiles; tile++)
        cells[tile] = self->turned[state[self->places[tile]]];
    return placement_rank(self, cells) * (uint64_t)projection_free_cells(self) +
           placement_blank(self, cells, self->turned[blank]);
}

#endif
