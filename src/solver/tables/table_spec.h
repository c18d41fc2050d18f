/* The kinds of table that a shelf can hold, and how one table is asked for. A new kind is one more
 * subject and one more TableKind, in table_kinds.c. */
#ifndef LOYD_SOLVER_TABLES_TABLE_SPEC_H
#define LOYD_SOLVER_TABLES_TABLE_SPEC_H

#include "heuristic/mtm_lookup.h"
#include "heuristic/pdb_lookup.h"
#include "heuristic/walking_lookup.h"

typedef struct Shelf Shelf;
typedef struct Shelved Shelved;
typedef struct TableKind TableKind;

typedef struct {
    const TableKind *kind;
    char name[TABLE_NAME_SIZE]; /* which tells it from all other tables */
    union {
        Pattern pattern;
        Axis axis;
        Colouring colouring;
        struct {
            Shape shape;
            int depth;
        } pruner;
        struct {
            int tier;
            bool portable;
        } atlas;
    };
} Need;

/* Estimates for getting one table. */
typedef struct {
    double seconds;
    double held, peak; /* bytes: afterward, and the most meanwhile */
} Cost;

struct TableKind {
    Cost (*cost)(const Shelf *shelf, const Need *need, bool cached);

    /* Sets `content`, which is freed even if this fails, then `table` and `saved`; and adds what it
     * holds to the shelf's bytes. */
    bool (*fill)(Shelf *shelf, Shelved *shelved, const Need *need, Watch *watch, Error *error);

    void (*free)(void *content);
};

/* The content of these is a Database, a Walking, a Chart, a Pruner and an Atlas. */
Need need_pattern(const Pattern *pattern);
Need need_walking(Axis axis);
Need need_chart(const Colouring *colouring);
Need need_pruner(Shape shape, int depth);
Need need_atlas(int tier, bool portable);

enum { MAX_NEEDS = MAX_PATTERNS + WALKERS };

/* The different tables that a heuristic reads; returns how many. */
int heuristic_needs(const Heuristic *heuristic, Need needs[MAX_NEEDS]);

#endif
