/* The tables that a solver has in memory, and what getting others would cost. */
#ifndef LOYD_SOLVER_SHELF_H
#define LOYD_SOLVER_SHELF_H

#include "heuristic/view.h"
#include "heuristic/walker.h"
#include "search/pruner.h"
#include "solver/budget.h"

typedef struct Shelved {
    struct Shelved *next;
    Database *database; /* one of these three is set */
    Walking *walking;
    Pruner *pruner;
    Table *table; /* and this is its */
    bool saved;   /* a good file of it is in the cache */
} Shelved;

typedef struct {
    Budget budget;
    Cache *cache;
    Shelved *first;
    double bytes; /* held, out of the budget's table_bytes */
} Shelf;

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

Quote shelf_quote(const Shelf *shelf, const Heuristic *heuristic);

Quote shelf_quote_pruner(const Shelf *shelf, Shape shape, int depth);

/* Fails, saying how much is needed, if `bytes` are more than tables may have. */
bool shelf_allows(const Shelf *shelf, double bytes, Error *error);

/* From the shelf, else the cache, else by building it. */
const Shelved *shelf_fetch(Shelf *shelf, const Pattern *pattern, Watch *watch, Error *error);
const Shelved *shelf_fetch_walking(Shelf *shelf, Axis axis, Watch *watch, Error *error);
const Shelved *shelf_fetch_pruner(Shelf *shelf, Shape shape, int depth, Watch *watch, Error *error);

/* The data of the heuristic's different tables, of those that are on the shelf. */
size_t shelf_table_bytes(const Shelf *shelf, const Heuristic *heuristic);

#endif
