/* How a term reads its pattern databases: the board is turned or flipped so that the groups lie as
 * in the tables.
 *
 * Terms that are images of one another get the same patterns. That is how a mirrored term, and a
 * goal with the blank in another corner, come to share tables.
 *
 * On a board that fits in a word, all groups are turned alike, so that one word serves them all. On
 * a larger one each is turned for itself, so that more of them share a table. */
#ifndef LOYD_TILE_HEURISTIC_PDB_LOOKUP_H
#define LOYD_TILE_HEURISTIC_PDB_LOOKUP_H

#include "tile/board/position.h"
#include "tile/heuristic/heuristic.h"
#include "tile/pdb/database.h"

enum { NO_GROUP = 0xff, WORD_CELLS = 16, MAX_PATTERNS = MAX_TERMS * MAX_GROUPS };

typedef struct {
    int group_count;
    Pattern patterns[MAX_GROUPS];            /* the largest first */
    const Database *databases[MAX_GROUPS];   /* for the caller to fill in */
    uint8_t cell[MAX_GROUPS][MAX_SET_CELLS]; /* where each cell of the board lies in each table */
    uint8_t group[MAX_SET_CELLS];            /* by a tile's home: its group, or NO_GROUP */
    uint8_t label[MAX_SET_CELLS];            /* and its label there */
} Lookup;

/* Of a term that has groups. */
void lookup_init(Lookup *lookup, const Heuristic *heuristic, const Term *term);

/* Lists the different patterns that the heuristic's look-ups read; returns how many. */
int heuristic_patterns(const Heuristic *heuristic, Pattern patterns[MAX_PATTERNS]);

Placement lookup_placement(const Lookup *lookup, int group, const Position *position);

#endif
