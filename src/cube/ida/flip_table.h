/* How each move and symmetry renumbers a row's entries. Flips move from slot to slot and some turn
 * over, so the map is affine, and two short tables hold it. */
#ifndef LOYD_CUBE_IDA_FLIP_TABLE_H
#define LOYD_CUBE_IDA_FLIP_TABLE_H

#include "cube/ida/prune_table_index.h"

enum { LOW_BITS = 5, LOW_ENTRIES = 1 << LOW_BITS, HIGH_ENTRIES = 1 << (EDGES - 1 - LOW_BITS) };

typedef struct {
    uint16_t low[LOW_ENTRIES], high[HIGH_ENTRIES];
} FlipTable;

/* An action is a move, or FACE_MOVES plus an upright symmetry. */
enum { ACTIONS = FACE_MOVES + UPRIGHT_SYMMETRIES };

typedef struct {
    uint16_t slices[ACTIONS][SLICES];    /* what each becomes */
    FlipTable backward[ACTIONS][SLICES]; /* from the entry after the action to the one before */
} FlipTables;

static inline uint32_t flip_table_apply(const FlipTable *flip_table, uint32_t entry) {
    return flip_table->low[entry % LOW_ENTRIES] ^ flip_table->high[entry / LOW_ENTRIES];
}

void flip_tables_fill(const PruneTable *prune_table, FlipTables *flip_tables);

#endif
