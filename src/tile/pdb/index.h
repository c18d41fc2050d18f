/* Numbers the entries of a pattern database.
 *
 * An entry is a Cohort and an Order. Knowing the blank's region makes a table zero-aware
 * (Clausecker and Reinefeld 2019). Where every move counts, each cell is a region of its own.
 *
 * A table has one row for each order, and in it one bit for each cohort. Cohorts with equally many
 * tiles in each row of the board are numbered together, so a sideways move, which changes neither
 * that nor the order, usually stays in one cache line. Stored tables depend on this numbering. */
#ifndef LOYD_TILE_PDB_INDEX_H
#define LOYD_TILE_PDB_INDEX_H

#include "tile/pdb/small_index.h"

enum { MAX_STEPS = DIRECTIONS * MAX_GROUP, ROW_UNIT = 32 };

typedef struct {
    Pattern pattern;
    Grid grid;
    int tiles;
    uint32_t cohort_count;
    uint32_t row_bits; /* the cohorts, rounded up to ROW_UNIT */
    Cohort *cohorts;
    uint32_t *first_cohort; /* by the rank of the occupied cells */
    SmallIndex *small;      /* NULL unless small_index_suits, and only the group's moves count */
    bool shared;            /* those three are another index's */
    Binomials choose;
} Index;

/* A move between cohorts; the label at place `from` of the order goes to place `to`. */
typedef struct {
    uint32_t cohort;
    uint8_t from, to;
} Step;

/* How many cohorts the pattern has, without allocating. Exact for small patterns; for those with
 * very many it is estimated from a sample, so that it is always quick. */
double index_estimate_cohorts(const Pattern *pattern);

/* Roughly the memory that an index of that many cohorts takes. */
double index_estimate_bytes(double cohorts);

/* Whether the two patterns have the same cohorts. */
bool index_serves(const Index *index, const Pattern *pattern);

/* `owner` is NULL, or serves the pattern and outlives the index. False if out of memory. */
bool index_init(Index *index, const Pattern *pattern, const Index *owner);
void index_release(Index *index);

static inline uint32_t index_cells_rank(const Index *index, Cells cells) {
    uint32_t rank = 0;
    for (int place = 1; cells; place++, cells &= cells - 1)
        rank += index->choose.of[cells_first(cells)][place];
    return rank;
}

static inline uint32_t index_first_cohort(const Index *index, Cells cells) {
    return index->first_cohort[index_cells_rank(index, cells)];
}

/* `cohort` is the first with those cells. */
static inline uint32_t index_cohort_from(const Index *index, uint32_t cohort, Cells cells,
                                         int blank) {
    if (index->pattern.every_move) return cohort + (uint32_t)cells_before(~cells, blank);
    while (!cells_have(index->cohorts[cohort].region, blank)) cohort++;
    return cohort;
}

static inline uint32_t index_cohort(const Index *index, Cells cells, int blank) {
    return index_cohort_from(index, index_first_cohort(index, cells), cells, blank);
}

static inline uint64_t index_entry(const Index *index, uint32_t cohort, Order order) {
    return (uint64_t)order_rank(order, index->tiles) * index->row_bits + cohort;
}

/* The cells whose tile a counted move in `direction` slides into the blank's region. */
static inline Cells index_movers(const Index *index, uint32_t cohort, Direction direction) {
    const Cohort *from = &index->cohorts[cohort];
    Cells reached = cells_step(&index->grid, from->region, direction);
    return index->pattern.every_move ? reached : reached & from->cells;
}

/* Slides the tile at `cell`, one of the movers in `direction`. */
Step index_step(const Index *index, uint32_t cohort, int cell, Direction direction);

/* The parity of the distance of all the cohort's entries: each counted move flips it. */
int index_parity(const Index *index, uint32_t cohort);

#endif
