/* The table cache: a folder of checked files that several processes may share.
 *
 * It knows a table only by its name and size. A table that it hands out is one just built, or one
 * whose file passed every check; trouble with the folder costs time, and never the answer. */
#ifndef LOYD_TABLE_CACHE_H
#define LOYD_TABLE_CACHE_H

#include "os/monitor.h"
#include "table/table.h"

/* Sets `data`, `levels` and `histogram`, or fails having allocated nothing. */
typedef bool TableBuilder(void *context, Table *table, Monitor *monitor, Error *error);

typedef struct Cache Cache;

/* `folder` NULL means $LOYD_TABLES, else "loyd" in the user's cache folder. The disk is not touched
 * until a table is asked for. NULL if out of memory. */
Cache *cache_new(const char *folder);
void cache_free(Cache *cache);

/* Empty if none was named and the user has no home. */
const char *cache_folder(const Cache *cache);

/* Makes that folder if it is missing. Gives 0, or a problem as in os/file.h. */
int cache_create_folder(const Cache *cache);

/* Whether the table has a file, so that fetching is likely to be quick. */
bool cache_has(const Cache *cache, const char *name);

/* Fills in a table whose `name` and `bytes` are set (`bytes` 0 if only its builder can tell): from
 * its file, or else by building and saving it. If another process is at work on it, waits for that.
 * A damaged file, or a table that can't be saved, is a note to the monitor and no failure; `*saved`
 * says whether a good file is there now. If the monitor stops a save, the table is still handed
 * out. */
bool cache_fetch(Cache *cache, Table *table, TableBuilder *build, void *context, int threads,
                 bool *saved, Monitor *monitor, Error *error);

#endif
