/* A pattern database for the multi-tile metric: the distance, in transitions, from every state of
 * coloured tiles to one goal state. Tiles of one colour can't be told apart, so that is a lower
 * bound for the real tiles.
 *
 * A transition changes the axis, and so changes the distance by exactly 1. As in a Database, bit 1
 * of the distance then tells up from down. Once filled a table never changes. */
#ifndef LOYD_TILE_PDB_MTM_TABLE_H
#define LOYD_TILE_PDB_MTM_TABLE_H

#include "tile/pdb/database.h"
#include "tile/pdb/mtm_state.h"

/* The abstraction that a table is built for. */
typedef struct {
    Shape shape;
    MtmState goal; /* along a row */
} Colouring;

typedef struct {
    Colouring colouring;
    Ranking *ranking;
    uint64_t line_entries; /* a whole number of 64-bit words */
    Table table;
} MtmTable;

/* Roughly what an MtmTable holds besides its entries. */
enum { MTM_TABLE_INDEX_BYTES = 1 << 20 };

/* The table's name in the cache, such as "4x4-slides-3-000011112222333". */
void colouring_name(const Colouring *colouring, char *name, size_t size);

double colouring_states(const Colouring *colouring);

/* With the table's name and size set, ready to be fetched or built. NULL if out of memory. */
MtmTable *mtm_table_new(const Colouring *colouring);
void mtm_table_free(MtmTable *pdb);

static inline uint64_t mtm_table_entry(const MtmTable *pdb, MtmState state) {
    return (uint64_t)state.line * pdb->line_entries +
           arrangement_rank(pdb->ranking, state.arrangement);
}

/* A whole distance, found by walking downhill. The state must be one that can reach the goal. */
int mtm_table_distance(const MtmTable *pdb, MtmState state);

/* Building takes this many times the table's bytes. */
enum { MTM_TABLE_BUILD_COPIES = 3 };

/* Fills in the table as a TableBuilder does. It has work for as many threads as the board has lines
 * of one axis. */
bool mtm_table_build(const MtmTable *pdb, int threads, Table *table, Monitor *monitor,
                     Error *error);

#endif
