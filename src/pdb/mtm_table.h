/* A pattern database for slides: the transitions from every multi-tile state of coloured tiles to
 * one goal multi-tile state. Tiles of one colour can't be told apart, so that is a bound on the
 * transitions of the real tiles.
 *
 * A transition changes the way, and so changes the distance by exactly 1. As in a Database, bit 1
 * of the distance then tells up from down. Once filled a multi-tile table never changes. */
#ifndef LOYD_PDB_MTM_TABLE_H
#define LOYD_PDB_MTM_TABLE_H

#include "pdb/database.h"
#include "pdb/mtm_state.h"

/* What a multi-tile table is of. */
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

/* About what a multi-tile table holds besides its table. */
enum { MTM_TABLE_INDEX_BYTES = 1 << 20 };

/* The table's name in the cache, such as "4x4-slides-3-000011112222333". */
void colouring_name(const Colouring *colouring, char *name, size_t size);

double colouring_mtm_states(const Colouring *colouring);

/* With the table's name and size set, ready to be fetched or built. NULL if out of memory. */
MtmTable *mtm_table_new(const Colouring *colouring);
void mtm_table_free(MtmTable *mtm_table);

static inline uint64_t mtm_table_entry(const MtmTable *mtm_table, MtmState mtm_state) {
    return (uint64_t)mtm_state.line * mtm_table->line_entries +
           arrangement_rank(mtm_table->ranking, mtm_state.arrangement);
}

/* A whole distance, found by walking downhill. The multi-tile state must be one that can reach the
 * goal. */
int mtm_table_distance(const MtmTable *mtm_table, MtmState mtm_state);

/* Building takes this many times the table's bytes. */
enum { MTM_TABLE_BUILD_COPIES = 3 };

/* Fills in the table as a TableBuilder does. It has work for as many threads as the board has lines
 * of one way. */
bool mtm_table_build(const MtmTable *mtm_table, int threads, Table *table, Watch *watch,
                     Error *error);

#endif
