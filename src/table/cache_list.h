/* Taking stock of a cache folder, and clearing it. A folder that doesn't exist is an empty one. */
#ifndef LOYD_TABLE_CACHE_LIST_H
#define LOYD_TABLE_CACHE_LIST_H

#include "os/error.h"
#include "table/table.h"

/* The names of the tables that have files, good or not, in order. */
typedef struct {
    char (*names)[TABLE_NAME_SIZE];
    size_t count;
} CacheList;

/* On failure there is nothing to free. */
bool cache_list_read(CacheList *list, const char *folder, Error *error);
void cache_list_free(CacheList *list);

/* Sets the name of the table in `file`, which is a bare file name or a path into the folder. */
bool cache_identify(const char *folder, const char *file, char name[TABLE_NAME_SIZE], Error *error);

bool cache_remove(const char *folder, const char *name, Error *error);

/* Removes the drafts and locks of builders that died. Those of living ones are left alone. */
void cache_remove_leftovers(const char *folder);

/* Removes the plans that hints saved, and their folder if it holds nothing else. */
void cache_remove_plans(const char *folder);

#endif
