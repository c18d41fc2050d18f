/* The tables that a solver has in memory, and what getting others would cost. */
#ifndef LOYD_TABLE_TABLE_SET_H
#define LOYD_TABLE_TABLE_SET_H

#include "table/budget.h"
#include "table/table_spec.h"
#include "tile/ida/automaton_table.h"

struct LoadedTable {
    LoadedTable *next;
    const TableKind *kind;
    void *content; /* what that kind makes of its table */
    Table *table;  /* within the content */
    bool saved;    /* a good file of it is in the cache */
};

struct TableSet {
    Budget budget;
    Cache *cache;
    LoadedTable *first;
    double bytes; /* held, out of the budget's table_bytes */
};

/* Estimates, from the size of the tables and whether they are cached. */
typedef struct {
    double seconds; /* to get those that aren't in the table set */
    double more;    /* the most bytes that getting those adds at any time */
    double alone;   /* the same for all of them, in an empty table set */
} TableCost;

/* False if out of memory. */
bool table_set_init(TableSet *tables, const Options *options);
void table_set_release(TableSet *tables);

/* Frees every table. */
void table_set_clear(TableSet *tables);

/* For different tables, fetched in that order. */
TableCost table_set_cost_of(const TableSet *tables, const TableSpec *specs, int count);
TableCost table_set_cost(const TableSet *tables, const Heuristic *heuristic);
TableCost table_set_automaton_cost(const TableSet *tables, Shape shape, int depth);

/* Fails, saying how much is needed, if `bytes` are more than tables may have. */
bool table_set_allows(const TableSet *tables, double bytes, Error *error);

/* From the table set, else the cache, else by building it. */
const LoadedTable *table_set_fetch(TableSet *tables, TableSpec spec, Watch *watch, Error *error);

/* The data of the heuristic's different tables, of those that are in the table set. */
size_t table_set_table_bytes(const TableSet *tables, const Heuristic *heuristic);

#endif
