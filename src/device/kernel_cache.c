#include "device/kernel_cache.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "os/memory.h"
#include "table/cache.h"
#include "table/cache_list.h"
#include "table/checksum.h"

typedef struct {
    Device *device;
    const char *text;
    char name[TABLE_NAME_SIZE];
    bool compiled; /* it was tried, whatever came of it */
    DeviceKernel *kernel;
} Fetch;

static uint64_t hash_on(uint64_t hash, const char *text) {
    return checksum_of((const uint8_t *)text, strlen(text), hash);
}

static void name_kernel(Fetch *fetch) {
    const DeviceEntry *entry = fetch->device->entry;
    uint64_t hash = hash_on(hash_on(hash_on(0, fetch->text), entry->facts.name), entry->version);
    snprintf(fetch->name, sizeof fetch->name, "kernel-%016" PRIx64, hash);
}

/* Fails also if there is a kernel but no binary to save. */
static bool compile(void *context, Table *table, Monitor *monitor, Error *error) {
    (void)monitor;
    Fetch *fetch = context;
    KernelBinary binary = {0};
    fetch->compiled = true;
    fetch->kernel =
        fetch->device->entry->driver->compile(fetch->device, fetch->text, &binary, error);
    table->data = binary.data;
    table->bytes = binary.bytes;
    return binary.data != NULL;
}

static void load_or_compile(Fetch *fetch, Cache *cache, Error *error) {
    Table table = {0};
    memcpy(table.name, fetch->name, sizeof table.name);
    Monitor silent;
    monitor_init(&silent, NULL, NULL);
    bool saved = false;
    if (!cache_fetch(cache, &table, compile, fetch, 1, &saved, &silent, error)) return;
    if (!fetch->compiled)
        fetch->kernel = fetch->device->entry->driver->load(
            fetch->device, (KernelBinary){table.data, table.bytes}, error);
    pages_free(table.data, table.bytes);
}

static bool is_settled(const Fetch *fetch) {
    return fetch->kernel || fetch->compiled;
}

DeviceKernel *kernel_fetch(Device *device, const char *text, const char *tables, Error *error) {
    Fetch fetch = {.device = device, .text = text};
    name_kernel(&fetch);
    Cache *cache = cache_new(tables);
    if (cache) load_or_compile(&fetch, cache, error);

    /* The driver has rejected the file, so replace it; failing that, do without the cache. */
    if (cache && !is_settled(&fetch) && cache_remove(cache_folder(cache), fetch.name, error))
        load_or_compile(&fetch, cache, error);
    cache_free(cache);
    if (!is_settled(&fetch)) {
        Table unsaved = {0};
        if (compile(&fetch, &unsaved, NULL, error)) pages_free(unsaved.data, unsaved.bytes);
    }
    return fetch.kernel;
}
