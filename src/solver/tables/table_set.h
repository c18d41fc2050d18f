/* The tables that a solver has in memory, and what getting others would cost. */
#ifndef LOYD_SOLVER_TABLES_TABLE_SET_H
#define LOYD_SOLVER_TABLES_TABLE_SET_H

#include "search/ida/automaton_table.h"
#include "solver/tables/budget.h"
#include "solver/tables/table_spec.h"

struct Shelved {
    Shelved *next;
    const TableKind *kind;
    void *content; /* what that kind makes of its table */
    Table *table;  /* within the content */
    bool saved;    /* a good file of it is in the cache */
};

struct Shelf {
    Budget budget;
    Cache *cache;
    Shelved *first;
    double bytes; /* held, out of the budget's table_bytes */
};

/* Estimates, from the size of the tables and whether they are cached. */
typedef struct {
    double seconds; /* to get those that aren't on the shelf */
    double more;    /* the most bytes that getting those adds at any time */
    double alone;   /* the same for all of them, on an empty shelf */
} Quote;

/* False if out of memory. */
bool shelf_init(Shelf *shelf, const Options *options);
void shelf_release(Shelf *shelf);

/* Frees every table. */
void shelf_clear(Shelf *shelf);

/* For different tables, fetched in that order. */
Quote shelf_quote_needs(const Shelf *shelf, const Need *needs, int count);
Quote shelf_quote(const Shelf *shelf, const Heuristic *heuristic);
Quote shelf_quote_pruner(const Shelf *shelf, Shape shape, int depth);

/* Fails, saying how much is needed, if `bytes` are more than tables may have. */
bool shelf_allows(const Shelf *shelf, double bytes, Error *error);

/* From the shelf, else the cache, else by building it. */
const Shelved *shelf_fetch(Shelf *shelf, Need need, Watch *watch, Error *error);

/* The data of the heuristic's different tables, of those that are on the shelf. */
size_t shelf_table_bytes(const Shelf *shelf, const Heuristic *heuristic);

#endif
