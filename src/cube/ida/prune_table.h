/* The pruning table of IDA* on the cube, in several sizes. A PruneTable has the data and
 * all that reading it takes. Once its data is filled it never changes, so threads share it. */
#ifndef LOYD_CUBE_IDA_PRUNE_TABLE_H
#define LOYD_CUBE_IDA_PRUNE_TABLE_H

#include <stddef.h>

#include "os/monitor.h"
#include "table/table.h"

/* From the smallest. */
enum { PRUNE_TABLE_SIZES = 4 };

typedef struct PruneTable PruneTable;

typedef struct {
    const char *name;     /* of its data in the cache */
    double bytes;         /* that it holds; building it takes about 10 MB more */
    double build_seconds; /* roughly, on one core; threads share them evenly */
    double node_share;    /* roughly, an iteration's nodes as a share of those with the smallest */
} PruneTableFacts;

PruneTableFacts prune_table_facts(int size);

/* Its data is yet to be filled. NULL if out of memory, or if the data can't be addressed. */
PruneTable *prune_table_new(int size, bool portable);
void prune_table_free(PruneTable *prune_table);

/* With its name and size set, for cache_fetch. */
Table *prune_table_data(PruneTable *prune_table);

/* Fills a table as a TableBuilder does. */
bool prune_table_build(const PruneTable *prune_table, int threads, Table *table, Monitor *monitor,
                       Error *error);

#endif
