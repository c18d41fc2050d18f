/* One table in one file. Nothing read from a file is believed until it has passed its checksum. */
#ifndef LOYD_TABLE_TABLE_FILE_H
#define LOYD_TABLE_TABLE_FILE_H

#include "os/monitor.h"
#include "table/table.h"

typedef enum {
    TABLE_GOOD,
    TABLE_ABSENT,
    TABLE_DAMAGED,    /* whatever is there is not the table */
    TABLE_UNREADABLE, /* the system would not give it up */
    TABLE_STOPPED,
    TABLE_NO_MEMORY
} TableStatus;

typedef struct {
    TableStatus status;
    const char *reason; /* if damaged or unreadable: a phrase to follow a colon */
} TableCheck;

/* Each takes a table whose `name` is set, and changes it only if the file is good. */

/* Fills in all but `data`, having checked the header and the file's length. */
TableCheck table_file_describe(const char *path, Table *table);

/* The same, having checked the data too, in a megabyte of memory. */
TableCheck table_file_verify(const char *path, Table *table, int threads, Monitor *monitor);

/* Fills in everything. Unless `bytes` is 0, the file must hold that many. */
TableCheck table_file_load(const char *path, Table *table, int threads, Monitor *monitor);

/* Writes a new file through to the disk. Returns as blocks_write does; a failure may leave part of
 * the file behind. */
int table_file_write(const char *path, const Table *table, Monitor *monitor);

#endif
