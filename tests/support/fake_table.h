/* Tables of arbitrary bytes, and a client of the cache that records what it sees. */
#ifndef LOYD_TESTS_FAKE_TABLE_H
#define LOYD_TESTS_FAKE_TABLE_H

#include "table/blocks.h"
#include "table/cache.h"

/* Several blocks, the last of them ending within a checksum's stripe. */
enum { SMALL_TABLE = 300, LARGE_TABLE = 3 * BLOCK_BYTES + 1001 };

Table fake_table(const char *name, size_t bytes);

/* A TableBuilder. The histogram is 1, 2, 4, 3, and the data depends on the name's first letter. */
bool fake_build(void *context, Table *table, Monitor *monitor, Error *error);

/* Whether the table is as fake_build makes it. */
bool fake_is_right(const Table *table);

typedef struct Client {
    Cache *cache;
    Monitor monitor;
    int threads;
    bool (*on_build)(struct Client *client); /* may be NULL; false fails the build */
    bool (*on_progress)(const Event *event); /* may be NULL; gets every poll; false interrupts */
    int builds;
    int notes;
    char note[1024]; /* the last */
    bool saved;
    Error error;
} Client;

/* `folder` is as for cache_new. */
void client_start(Client *client, const char *folder);
void client_end(Client *client);

/* Whether the cache handed out the right table. */
bool client_fetch(Client *client, const char *name, size_t bytes);

/* Whether a new client got the right table, and left it saved. */
bool fake_save(const char *folder, const char *name, size_t bytes);

#endif
