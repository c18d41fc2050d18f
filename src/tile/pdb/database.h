/* A pattern database in memory, and how to read it. Once filled it never changes. */
#ifndef LOYD_TILE_PDB_DATABASE_H
#define LOYD_TILE_PDB_DATABASE_H

#include "table/cache.h"
#include "tile/pdb/index.h"

typedef struct {
    Index index;
    Table table;

    /* The cells from which the blank's step takes the tile with that label toward its home. */
    Cells homeward[MAX_GROUP][DIRECTIONS];
} Database;

/* Where a group's tiles and the blank are. */
typedef struct {
    Cells cells;
    Order order;
    int blank;
} Placement;

/* After whatever lies at `cell` has slid into the blank. */
static inline Placement placement_slide(Placement placement, int cell) {
    if (cells_have(placement.cells, cell)) {
        Cells rest = placement.cells ^ cell_set(cell);
        placement.order = order_move(placement.order, cells_before(rest, cell),
                                     cells_before(rest, placement.blank));
        placement.cells = rest | cell_set(placement.blank);
    }
    placement.blank = cell;
    return placement;
}

/* With the table's name and size set, ready to be fetched or built. `owner` is as for index_init.
 * NULL if out of memory. */
Database *database_new(const Pattern *pattern, const Index *owner);
void database_free(Database *database);

static inline uint64_t database_entry(const Database *database, Placement placement) {
    const Index *index = &database->index;
    return index_entry(index, index_cohort(index, placement.cells, placement.blank),
                       placement.order);
}

static inline int database_bit(const Database *database, uint64_t entry) {
    return database->table.data[entry / 8] >> entry % 8 & 1;
}

/* The change, 1 or -1, from an entry at `distance` to a neighbour whose bit is `bit`. Only the
 * distance's two lowest bits matter. */
static inline int distance_change(int distance, int bit) {
    return 1 - 2 * (((distance + 1) >> 1 ^ bit) & 1);
}

/* A whole distance, found by walking downhill to the goal. The placement must be one that a
 * solvable board has. */
int database_distance(const Database *database, Placement placement);

#endif
