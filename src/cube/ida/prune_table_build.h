/* Builds a pruning table on all threads. */
#ifndef LOYD_CUBE_IDA_PRUNE_TABLE_BUILD_H
#define LOYD_CUBE_IDA_PRUNE_TABLE_BUILD_H

#include "cube/ida/prune_table.h"
#include "os/monitor.h"

/* Fills a table as a TableBuilder does. */
bool prune_table_build(const PruneTable *prune_table, int threads, Table *table, Monitor *monitor,
                       Error *error);

#endif
