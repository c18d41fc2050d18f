/* The tables that a solver has in memory, and what getting others would cost. */
#ifndef LOYD_TABLE_TABLE_SET_H
#define LOYD_TABLE_TABLE_SET_H

#include "table/budget.h"
#include "table/cache.h"

enum { TABLE_KEY_BYTES = 64 };

/* Roughly, on a current core. Only its ratio to the cost of a node matters. */
#define LOAD_SECONDS_A_BYTE 0.4e-9

typedef struct TableKind TableKind;

/* How one table is asked for. */
typedef struct {
    const TableKind *kind;
    char name[TABLE_NAME_SIZE];         /* which tells it from all other tables */
    unsigned char key[TABLE_KEY_BYTES]; /* what it is a table of, in a type of its kind's */
} TableSpec;

typedef struct LoadedTable {
    struct LoadedTable *next;
    const TableKind *kind;
    void *content; /* what that kind makes of its table */
    Table *table;  /* within the content */
    bool saved;    /* a good file of it is in the cache */
} LoadedTable;

typedef struct {
    Budget budget;
    Cache *cache;
    LoadedTable *first;
    double bytes; /* held, out of the budget's table_bytes */
} TableSet;

/* Estimates for getting one table. */
typedef struct {
    double seconds;
    double held, peak; /* bytes: afterward, and the most meanwhile */
} BuildCost;

/* A domain has one of these for each kind of table that it uses. */
struct TableKind {
    BuildCost (*cost)(const TableSet *tables, const TableSpec *spec, bool cached);
    /* Sets `content`, which is freed even if this fails, and `table`; then has it filled. */
    bool (*open)(TableSet *tables, LoadedTable *loaded, const TableSpec *spec, Monitor *monitor,
                 Error *error);
    /* As a TableBuilder does. */
    bool (*build)(void *content, int threads, Table *table, Monitor *monitor, Error *error);
    void (*free)(void *content);
};

/* Estimates for getting several, from their sizes and whether they are cached. */
typedef struct {
    double seconds; /* to get those that aren't in the table set */
    double more;    /* the most bytes that getting those adds at any time */
    double alone;   /* the same for all of them, in an empty table set */
} TableCost;

/* False if out of memory. */
bool table_set_init(TableSet *tables, const ResourceOptions *options);
void table_set_release(TableSet *tables);

/* Frees every table. */
void table_set_clear(TableSet *tables);

/* NULL unless it is in memory. */
const LoadedTable *table_set_find(const TableSet *tables, const char *name);

/* For different tables, fetched in that order. */
TableCost table_set_cost(const TableSet *tables, const TableSpec *specs, int count);

/* Fails, saying how much is needed, if `bytes` are more than tables may have. */
bool table_set_allows(const TableSet *tables, double bytes, Error *error);

/* From the table set, else the cache, else by building it. */
const LoadedTable *table_set_fetch(TableSet *tables, TableSpec spec, Monitor *monitor,
                                   Error *error);

/* For a kind's `open`: loads or builds the table if there is room, and counts its bytes as held. */
bool table_set_fill(TableSet *tables, LoadedTable *loaded, BuildCost cost, Monitor *monitor,
                    Error *error);

#endif
