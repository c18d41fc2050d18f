#include "table/cache.h"

#include <stdlib.h>
#include <string.h>

#include "os/environment.h"
#include "os/folder.h"
#include "table/blocks.h"
#include "table/build_lock.h"
#include "table/cache_list.h"
#include "table/paths.h"
#include "table/table_file.h"

struct Cache {
    bool owner_only;   /* as the XDG specification asks of folders made in its name */
    bool said_unsaved; /* the user has been told that tables are not being saved */
    char folder[];
};

static Cache *cache_at(const char *folder, bool owner_only) {
    size_t size = strlen(folder) + 1;
    Cache *cache = calloc(1, sizeof *cache + size);
    if (!cache) return NULL;
    cache->owner_only = owner_only;
    memcpy(cache->folder, folder, size);
    return cache;
}

Cache *cache_new(const char *folder) {
    if (folder && *folder) return cache_at(folder, false);
    char named[PATH_SIZE + 1]; /* so that what is cut short is still too long to be used */
    if (environment_get("LOYD_TABLES", named, sizeof named)) return cache_at(named, false);
    environment_cache_folder(named, sizeof named);
    return cache_at(named, true);
}

void cache_free(Cache *cache) {
    free(cache);
}

const char *cache_folder(const Cache *cache) {
    return cache->folder;
}

int cache_create_folder(const Cache *cache) {
    return folder_create(cache->folder, cache->owner_only);
}

bool cache_has(const Cache *cache, const char *name) {
    Path path = path_of(cache->folder, name, TABLE_SUFFIX);
    uint64_t size = 0;
    return file_size(path.text, &size) == 0;
}

/* One call of cache_fetch. */
typedef struct {
    Cache *cache;
    Table *table;
    TableBuilder *build;
    void *context;
    int threads;
    Monitor *monitor;
    Error *error;
    Path path;
    TableCheck check;   /* at the last look */
    int folder_problem; /* why the folder couldn't be made */
    bool saved;
} Fetch;

typedef enum { FETCHED, MUST_BUILD, FAILED } Outcome;

static Outcome try_load(Fetch *fetch) {
    fetch->check = table_file_load(fetch->path.text, fetch->table, fetch->threads, fetch->monitor);
    switch (fetch->check.status) {
    case TABLE_GOOD: fetch->saved = true; return FETCHED;
    case TABLE_STOPPED: fail_stopped(fetch->error); return FAILED;
    case TABLE_NO_MEMORY: fail_memory(fetch->error); return FAILED;
    default: return MUST_BUILD;
    }
}

static int save(const Fetch *fetch, const char *draft) {
    if (fetch->folder_problem) return fetch->folder_problem;
    const char *folder = fetch->cache->folder;
    cache_remove_leftovers(folder);
    int problem = table_file_write(draft, fetch->table, fetch->monitor);
    if (!problem) problem = file_rename(draft, fetch->path.text);
    if (problem)
        file_remove(draft);
    else
        folder_sync(folder);
    return problem;
}

static const char *flaw(const Fetch *fetch) {
    return fetch->check.status == TABLE_DAMAGED ? "damaged" : "unreadable";
}

static void note_rebuilt(const Fetch *fetch) {
    monitor_note(fetch->monitor, "rebuilt %s, which was %s: %s", fetch->path.text, flaw(fetch),
                 fetch->check.reason);
}

static void note_left(const Fetch *fetch) {
    monitor_note(fetch->monitor, "not using %s, which is %s (%s) and can't be rebuilt now: %s",
                 fetch->path.text, flaw(fetch), fetch->check.reason, fetch->error->message);
}

static void note_unsaved(const Fetch *fetch, int problem) {
    Cache *cache = fetch->cache;
    if (cache->said_unsaved) return;
    cache->said_unsaved = true;
    if (!*cache->folder)
        monitor_note(fetch->monitor,
                     "keeping tables in memory, as " HOME_VARIABLE " is not set; --tables or "
                     "LOYD_TABLES names a folder for them");
    else if (fetch->check.reason)
        monitor_note(fetch->monitor,
                     "rebuilt %s in memory, as it is %s (%s) and can't be replaced: %s",
                     fetch->path.text, flaw(fetch), fetch->check.reason, file_problem(problem));
    else
        monitor_note(fetch->monitor, "keeping tables in memory, as they can't be saved in %s: %s",
                     cache->folder, file_problem(problem));
}

static Outcome build_and_save(Fetch *fetch, const char *draft) {
    monitor_task(fetch->monitor, "building %s", fetch->table->name);
    if (!fetch->build(fetch->context, fetch->table, fetch->monitor, fetch->error)) {
        if (fetch->check.reason) note_left(fetch);
        return FAILED;
    }
    int problem = save(fetch, draft);
    fetch->saved = !problem;
    if (problem && problem != BLOCKS_STOPPED) note_unsaved(fetch, problem);
    if (!problem && fetch->check.reason) note_rebuilt(fetch);
    return FETCHED;
}

static Outcome fetch_under_lock(Fetch *fetch) {
    const Cache *cache = fetch->cache;
    fetch->folder_problem = cache_create_folder(cache);
    BuildLock lock;
    if (!build_lock_take(&lock, cache->folder, fetch->table->name, fetch->monitor)) {
        fail_stopped(fetch->error);
        return FAILED;
    }
    Outcome outcome = try_load(fetch);
    if (outcome == MUST_BUILD) outcome = build_and_save(fetch, lock.draft.text);
    build_lock_release(&lock);
    return outcome;
}

bool cache_fetch(Cache *cache, Table *table, TableBuilder *build, void *context, int threads,
                 bool *saved, Monitor *monitor, Error *error) {
    Fetch fetch = {.cache = cache,
                   .table = table,
                   .build = build,
                   .context = context,
                   .threads = threads,
                   .monitor = monitor,
                   .error = error,
                   .path = path_of(cache->folder, table->name, TABLE_SUFFIX)};
    Outcome outcome = try_load(&fetch);
    if (outcome == MUST_BUILD) outcome = fetch_under_lock(&fetch);
    *saved = fetch.saved;
    return outcome == FETCHED;
}
