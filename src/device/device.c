#include "device/device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "device/cuda.h"
#include "device/kernel_cache.h"
#include "device/opencl.h"
#include "os/signals.h"

struct DeviceList {
    OpenClApi opencl;
    Cuda cuda;
    DeviceEntries entries;
};

static bool has_nvidia_gpu(const DeviceEntries *entries) {
    for (int i = 0; i < entries->count; i++)
        if (entries->at[i].facts.gpu && entries->at[i].vendor == VENDOR_NVIDIA) return true;
    return false;
}

/* Keeps the drivers' order within each kind. */
static void put_gpus_first(DeviceEntries *entries) {
    int gpus = 0;
    for (int i = 0; i < entries->count; i++) {
        DeviceEntry entry = entries->at[i];
        if (!entry.facts.gpu) continue;
        memmove(&entries->at[gpus + 1], &entries->at[gpus], (size_t)(i - gpus) * sizeof entry);
        entries->at[gpus++] = entry;
    }
}

DeviceList *device_list_new(void) {
    DeviceList *list = calloc(1, sizeof *list);
    if (!list) return NULL;
    SignalHandlers *handlers = signals_save();
    opencl_find(&list->opencl, &list->entries);
    if (!has_nvidia_gpu(&list->entries)) cuda_find(&list->cuda, &list->entries);
    signals_restore(handlers);
    put_gpus_first(&list->entries);
    return list;
}

void device_list_free(DeviceList *list) {
    free(list);
}

int device_list_count(const DeviceList *list) {
    return list->entries.count;
}

const DeviceFacts *device_list_facts(const DeviceList *list, int number) {
    return &list->entries.at[number].facts;
}

Device *device_open(DeviceList *list, int number, Error *error) {
    const DeviceEntry *entry = &list->entries.at[number];
    SignalHandlers *handlers = signals_save();
    Device *device = entry->driver->open(entry, error);
    signals_restore(handlers);
    return device;
}

void device_close(Device *device) {
    if (device) device->entry->driver->close(device);
}

/* Drivers refuse an empty buffer. */
DeviceBuffer device_alloc(Device *device, uint64_t bytes, Error *error) {
    if (bytes <= SIZE_MAX / 2)
        return device->entry->driver->alloc(device, bytes ? bytes : 1, error);
    fail_memory(error);
    return 0;
}

void device_free(Device *device, DeviceBuffer buffer) {
    if (buffer) device->entry->driver->free(device, buffer);
}

bool device_write(Device *device, DeviceBuffer buffer, uint64_t at, const void *bytes, size_t size,
                  Error *error) {
    return !size || device->entry->driver->write(device, buffer, at, bytes, size, error);
}

bool device_read(Device *device, DeviceBuffer buffer, uint64_t at, void *bytes, size_t size,
                 Error *error) {
    return !size || device->entry->driver->read(device, buffer, at, bytes, size, error);
}

DeviceKernel *device_compile(Device *device, const char *source, const char *tables, Error *error) {
    const char *prelude = device->entry->driver->prelude;
    size_t size = strlen(prelude) + strlen(source) + 1;
    char *text = malloc(size);
    if (!text) {
        fail_memory(error);
        return NULL;
    }
    snprintf(text, size, "%s%s", prelude, source);
    SignalHandlers *handlers = signals_save();
    DeviceKernel *kernel = kernel_fetch(device, text, tables, error);
    signals_restore(handlers);
    free(text);
    return kernel;
}

void device_kernel_free(Device *device, DeviceKernel *kernel) {
    if (kernel) device->entry->driver->unload(device, kernel);
}

size_t device_kernel_threads(const Device *device, const DeviceKernel *kernel) {
    (void)device;
    return kernel->threads;
}

/* A driver may put off some of its compiling until a launch. */
bool device_launch(Device *device, DeviceKernel *kernel, const DeviceBuffer *buffers, int count,
                   Error *error) {
    SignalHandlers *handlers = signals_save();
    bool done = device->entry->driver->launch(device, kernel, buffers, count, error);
    signals_restore(handlers);
    return done;
}
