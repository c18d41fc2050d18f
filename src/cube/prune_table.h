/* The cube's pattern databases, in several sizes. An atlas holds one, and all that reading it
 * takes. Once its table is filled it never changes, so threads share it. */
#ifndef LOYD_CUBE_PRUNE_TABLE_H
#define LOYD_CUBE_PRUNE_TABLE_H

#include <stddef.h>

#include "os/watch.h"
#include "store/table.h"

/* From the smallest. */
enum { ATLAS_TIERS = 4 };

typedef struct Atlas Atlas;

typedef struct {
    const char *name;     /* of its table */
    double bytes;         /* that it holds; building it takes about 10 MB more */
    double build_seconds; /* roughly, on one core; threads share them evenly */
    double effort;        /* roughly, a sweep's nodes as a share of those with the smallest */
} AtlasFacts;

AtlasFacts atlas_facts(int tier);

/* Its table is yet to be filled. NULL if out of memory, or if the table can't be addressed. */
Atlas *atlas_new(int tier, bool portable);
void atlas_free(Atlas *atlas);

/* With its name and size set, for cache_fetch. */
Table *atlas_table(Atlas *atlas);

/* Fills a table as a TableBuilder does. */
bool atlas_build(const Atlas *atlas, int threads, Table *table, Watch *watch, Error *error);

#endif
