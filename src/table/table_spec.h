/* The kinds of table that a table set can hold, and how one table is asked for. A new kind is one
 * more subject and one more TableKind, in table_kinds.c. */
#ifndef LOYD_TABLE_TABLE_SPEC_H
#define LOYD_TABLE_TABLE_SPEC_H

#include "tile/heuristic/mtm_lookup.h"
#include "tile/heuristic/pdb_lookup.h"
#include "tile/heuristic/walking_lookup.h"

typedef struct TableSet TableSet;
typedef struct LoadedTable LoadedTable;
typedef struct TableKind TableKind;

typedef struct {
    const TableKind *kind;
    char name[TABLE_NAME_SIZE]; /* which tells it from all other tables */
    union {
        Pattern pattern;
        WalkingAxis axis;
        Colouring colouring;
        struct {
            Shape shape;
            int depth;
        } automaton_table;
        struct {
            int tier;
            bool portable;
        } prune_table;
    };
} TableSpec;

/* Estimates for getting one table. */
typedef struct {
    double seconds;
    double held, peak; /* bytes: afterward, and the most meanwhile */
} Cost;

struct TableKind {
    Cost (*cost)(const TableSet *tables, const TableSpec *spec, bool cached);

    /* Sets `content`, which is freed even if this fails, then `table` and `saved`; and adds what it
     * holds to the table set's bytes. */
    bool (*fill)(TableSet *tables, LoadedTable *loaded, const TableSpec *spec, Watch *watch,
                 Error *error);

    void (*free)(void *content);
};

/* The content of these is a Database, a Walking, an MtmTable, an AutomatonTable and a PruneTable.
 */
TableSpec pattern_spec(const Pattern *pattern);
TableSpec walking_spec(WalkingAxis axis);
TableSpec mtm_table_spec(const Colouring *colouring);
TableSpec automaton_table_spec(Shape shape, int depth);
TableSpec prune_table_spec(int tier, bool portable);

enum { MAX_TABLE_SPECS = MAX_PATTERNS + WALKING_LOOKUPS };

/* The different tables that a heuristic reads; returns how many. */
int heuristic_specs(const Heuristic *heuristic, TableSpec specs[MAX_TABLE_SPECS]);

#endif
