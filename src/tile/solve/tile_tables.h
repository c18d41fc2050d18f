/* The kinds of table that tiles use: what each costs, and how it gets into the table set. */
#ifndef LOYD_TILE_SOLVE_TILE_TABLES_H
#define LOYD_TILE_SOLVE_TILE_TABLES_H

#include "table/table_set.h"
#include "tile/heuristic/mtm_lookup.h"
#include "tile/heuristic/pdb_lookup.h"
#include "tile/heuristic/walking_lookup.h"
#include "tile/ida/automaton_table.h"

/* The content of these is a Database, a Walking, an MtmTable and an AutomatonTable. */
TableSpec pattern_spec(const Pattern *pattern);
TableSpec walking_spec(WalkingAxis axis);
TableSpec mtm_table_spec(const Colouring *colouring);
TableSpec automaton_table_spec(Shape shape, int depth);

enum { MAX_TABLE_SPECS = MAX_PATTERNS + WALKING_LOOKUPS };

/* The different tables that a heuristic reads; returns how many. */
int heuristic_specs(const Heuristic *heuristic, TableSpec specs[MAX_TABLE_SPECS]);

TableCost heuristic_cost(const TableSet *tables, const Heuristic *heuristic);
TableCost automaton_cost(const TableSet *tables, Shape shape, int depth);

#endif
