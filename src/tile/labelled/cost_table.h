/* A pattern database of a projection, with a byte for each entry: the least cost of taking its
 * tiles and the blank home, in units, rounded down. */
#ifndef LOYD_TILE_LABELLED_COST_TABLE_H
#define LOYD_TILE_LABELLED_COST_TABLE_H

#include "table/table_set.h"
#include "tile/labelled/projection.h"

/* The data starts with the unit, in the first two of these bytes. */
enum { COST_TABLE_HEAD = 64 };

/* The content is a Table. The spec borrows the projection. */
TableSpec cost_table_spec(const Projection *projection);

static inline int cost_table_unit(const Table *table) {
    return table->data[0] | table->data[1] << 8;
}

static inline const uint8_t *cost_table_entries(const Table *table) {
    return table->data + COST_TABLE_HEAD;
}

#endif
