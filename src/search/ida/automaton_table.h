/* A move automaton as a table, so that a deep one can be cached. */
#ifndef LOYD_SEARCH_IDA_AUTOMATON_TABLE_H
#define LOYD_SEARCH_IDA_AUTOMATON_TABLE_H

#include "search/ida/automaton.h"
#include "store/table.h"

enum {
    SHALLOW_PRUNING = 10,
    DEEP_PRUNING = 14,
    PRUNER_BYTES_A_WALK = 2,
    PRUNER_BUILD_BYTES_A_WALK = 72
};

typedef struct {
    Shape shape;
    int depth;
    Table table;                /* its size is known only once it is built */
    const Automaton *automaton; /* after pruner_link */
} Pruner;

/* The depth that takes only milliseconds to make. */
static inline int pruning_for(Shape shape) {
    return shape_cells(shape) <= 25 ? SHALLOW_PRUNING : SHALLOW_PRUNING - 2;
}

void pruner_name(Shape shape, int depth, char *name, size_t size);

/* With the table's name set, ready to be fetched or built. NULL if out of memory. */
Pruner *pruner_new(Shape shape, int depth);
void pruner_free(Pruner *pruner);

/* As a TableBuilder does. */
bool pruner_build(const Pruner *pruner, Table *table, Watch *watch, Error *error);

/* Turns the filled table into the automaton, in place. */
void pruner_link(Pruner *pruner);

#endif
