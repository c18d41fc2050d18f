/* A move automaton as a table, so that a deep one can be cached. */
#ifndef LOYD_TILE_IDA_AUTOMATON_TABLE_H
#define LOYD_TILE_IDA_AUTOMATON_TABLE_H

#include "table/table.h"
#include "tile/ida/automaton.h"

enum {
    SHALLOW_PRUNING = 10,
    DEEP_PRUNING = 14,
    AUTOMATON_TABLE_BYTES_A_WALK = 2,
    AUTOMATON_TABLE_BUILD_BYTES_A_WALK = 72
};

typedef struct {
    Shape shape;
    int depth;
    Table table;                /* its size is known only once it is built */
    const Automaton *automaton; /* after automaton_table_link */
} AutomatonTable;

/* The depth that takes only milliseconds to make. */
static inline int pruning_for(Shape shape) {
    return shape_cells(shape) <= 25 ? SHALLOW_PRUNING : SHALLOW_PRUNING - 2;
}

void automaton_table_name(Shape shape, int depth, char *name, size_t size);

/* With the table's name set, ready to be fetched or built. NULL if out of memory. */
AutomatonTable *automaton_table_new(Shape shape, int depth);
void automaton_table_free(AutomatonTable *self);

/* As a TableBuilder does. */
bool automaton_table_build(const AutomatonTable *self, Table *table, Monitor *monitor,
                           Error *error);

/* Turns the filled table into the automaton, in place. */
void automaton_table_link(AutomatonTable *self);

#endif
