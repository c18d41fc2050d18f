/* The tables that are on a device. They share one buffer, since a kernel can't hold pointers to
 * others, and stay there until the room is needed. */
#ifndef LOYD_DEVICE_RESIDENT_H
#define LOYD_DEVICE_RESIDENT_H

#include <stdatomic.h>

#include "device/device.h"
#include "table/table.h"

typedef struct {
    char name[TABLE_NAME_SIZE]; /* which tells it from all others */
    uint64_t bytes;
    const void *data;
    /* Unless NULL, this makes its bytes from `data`, in zeroed memory. */
    void (*make)(const void *data, void *into);
    uint64_t offset; /* in the buffer, once it is there */
} DeviceTable;

/* Starts as {device, most_bytes}. */
typedef struct {
    Device *device;
    uint64_t most_bytes;
    DeviceBuffer buffer;
    uint64_t capacity, used;
    DeviceTable *tables;
    size_t count;
    bool changed; /* a table was copied since its user cleared this */
} Resident;

DeviceTable device_table_of(const Table *table);

void resident_release(Resident *resident);

/* Copies those of the tables that aren't there yet, and sets the offset of each. Fails as
 * FAULT_STOPPED soon after `stop` is set, and as FAULT_INPUT if they don't fit. */
bool resident_load(Resident *resident, DeviceTable *tables, int count, const atomic_bool *stop,
                   Error *error);

#endif
