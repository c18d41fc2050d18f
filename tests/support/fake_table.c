#include "support/fake_table.h"

#include <stdio.h>
#include <string.h>

#include "os/memory.h"

static const uint64_t HISTOGRAM[] = {1, 2, 4, 3};

enum { LEVELS = sizeof HISTOGRAM / sizeof *HISTOGRAM };

static uint8_t byte_at(const Table *table, size_t index) {
    return (uint8_t)(index % 251 + (uint8_t)table->name[0]);
}

Table fake_table(const char *name, size_t bytes) {
    Table table = {.bytes = bytes};
    snprintf(table.name, sizeof table.name, "%s", name);
    return table;
}

bool fake_build(void *context, Table *table, Monitor *monitor, Error *error) {
    (void)context, (void)monitor;
    table->data = pages_alloc(table->bytes);
    if (!table->data) return fail_memory(error);
    for (size_t i = 0; i < table->bytes; i++) table->data[i] = byte_at(table, i);
    table->levels = LEVELS;
    memcpy(table->histogram, HISTOGRAM, sizeof HISTOGRAM);
    return true;
}

bool fake_is_right(const Table *table) {
    for (size_t i = 0; i < table->bytes; i++)
        if (table->data[i] != byte_at(table, i)) return false;
    return table->levels == LEVELS && memcmp(table->histogram, HISTOGRAM, sizeof HISTOGRAM) == 0;
}

static bool hear(void *context, const Event *event) {
    Client *client = context;
    if (event->note) {
        client->notes++;
        snprintf(client->note, sizeof client->note, "%s", event->note);
        return true;
    }
    client->monitor.next_report = 0;
    return !client->on_progress || client->on_progress(event);
}

static bool build_for(void *context, Table *table, Monitor *monitor, Error *error) {
    Client *client = context;
    client->builds++;
    if (client->on_build && !client->on_build(client)) return fail_memory(error);
    return fake_build(NULL, table, monitor, error);
}

void client_start(Client *client, const char *folder) {
    *client = (Client){.cache = cache_new(folder), .threads = 1};
    monitor_init(&client->monitor, hear, client);
    client->monitor.next_report = 0;
}

void client_end(Client *client) {
    cache_free(client->cache);
}

bool client_fetch(Client *client, const char *name, size_t bytes) {
    Table table = fake_table(name, bytes);
    if (!cache_fetch(client->cache, &table, build_for, client, client->threads, &client->saved,
                     &client->monitor, &client->error))
        return false;
    bool right = table.bytes == bytes && fake_is_right(&table);
    pages_free(table.data, bytes);
    return right;
}

bool fake_save(const char *folder, const char *name, size_t bytes) {
    Client client;
    client_start(&client, folder);
    bool right = client_fetch(&client, name, bytes);
    client_end(&client);
    return right && client.saved;
}
