#include "device/resident.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALIGNMENT = 256,
    COPY_BYTES = 32 << 20, /* at a time: some milliseconds */
    MIB = 1 << 20,
};

DeviceTable device_table_of(const Table *table) {
    DeviceTable copy = {.bytes = table->bytes, .data = table->data};
    memcpy(copy.name, table->name, sizeof copy.name);
    return copy;
}

static uint64_t aligned(uint64_t bytes) {
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static const DeviceTable *find(const DeviceTable *tables, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(tables[i].name, name) == 0) return &tables[i];
    return NULL;
}

static uint64_t bytes_lacking(const Resident *resident, const DeviceTable *tables, int count) {
    uint64_t bytes = 0;
    for (int i = 0; i < count; i++)
        if (!find(tables, (size_t)i, tables[i].name) &&
            !find(resident->tables, resident->count, tables[i].name))
            bytes += aligned(tables[i].bytes);
    return bytes;
}

void resident_release(Resident *resident) {
    device_free(resident->device, resident->buffer);
    free(resident->tables);
    resident->buffer = resident->capacity = resident->used = resident->count = 0;
    resident->tables = NULL;
}

/* The buffer is replaced by an empty one, twice as large as would have done, so that is rare. */
static bool make_room(Resident *resident, const DeviceTable *tables, int count, Error *error) {
    uint64_t wanted = resident->used + bytes_lacking(resident, tables, count);
    if (wanted <= resident->capacity) return true;
    uint64_t capacity = resident->buffer ? 2 * wanted : wanted;
    resident_release(resident);
    uint64_t needed = bytes_lacking(resident, tables, count);
    if (needed > resident->most_bytes)
        return fail_input(error, "too-large",
                          "the tables need %lluM more than --device-memory, or its largest "
                          "buffer, leaves them",
                          (unsigned long long)(needed - resident->most_bytes) / MIB + 1);
    if (capacity > resident->most_bytes) capacity = resident->most_bytes;
    resident->buffer = device_alloc(resident->device, capacity, error);
    if (resident->buffer) resident->capacity = capacity;
    return resident->buffer != 0;
}

static bool copy(const Resident *resident, const DeviceTable *table, const uint8_t *bytes,
                 const atomic_bool *stop, Error *error) {
    for (uint64_t at = 0; at < table->bytes; at += COPY_BYTES) {
        size_t size = table->bytes - at < COPY_BYTES ? (size_t)(table->bytes - at) : COPY_BYTES;
        if (*stop) return fail_stopped(error);
        if (!device_write(resident->device, resident->buffer, table->offset + at, bytes + at, size,
                          error))
            return false;
    }
    return true;
}

static bool add(Resident *resident, DeviceTable *table, const atomic_bool *stop, Error *error) {
    DeviceTable *tables = realloc(resident->tables, (resident->count + 1) * sizeof *tables);
    if (!tables) return fail_memory(error);
    resident->tables = tables;
    void *made = table->make ? calloc(1, (size_t)table->bytes) : NULL;
    if (table->make && !made) return fail_memory(error);
    if (made) table->make(table->data, made);
    table->offset = resident->used;
    bool copied = copy(resident, table, made ? made : table->data, stop, error);
    free(made);
    if (!copied) return false;
    resident->changed = true;
    resident->used += aligned(table->bytes);
    tables[resident->count++] = *table;
    return true;
}

bool resident_load(Resident *resident, DeviceTable *tables, int count, const atomic_bool *stop,
                   Error *error) {
    if (!make_room(resident, tables, count, error)) return false;
    for (DeviceTable *table = tables; table < tables + count; table++) {
        const DeviceTable *there = find(resident->tables, resident->count, table->name);
        if (there)
            table->offset = there->offset;
        else if (!add(resident, table, stop, error))
            return false;
    }
    return true;
}
