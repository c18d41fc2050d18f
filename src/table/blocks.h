/* The data of a table file, which follows its header.
 *
 * Its checksum is the sum of those of its blocks, each seeded with its number. So threads can read
 * and check blocks in any order, and yet blocks that have changed places are found out.
 *
 * Both functions poll the monitor, and return 0, a problem as in os/file.h, or one of these. */
#ifndef LOYD_TABLE_BLOCKS_H
#define LOYD_TABLE_BLOCKS_H

#include "os/file.h"
#include "os/monitor.h"
#include "table/table.h"

enum { BLOCKS_STOPPED = -100, BLOCKS_NO_MEMORY = -101 };

/* One huge page, so that no two threads fault on the same one. */
enum { BLOCK_BYTES = 2 << 20 };

/* Reads `table->bytes` into `table->data`; if that is NULL, only finds their checksum. */
int blocks_read(File file, const Table *table, int threads, Monitor *monitor, uint64_t *checksum);

int blocks_write(File file, const Table *table, Monitor *monitor, uint64_t *checksum);

#endif
