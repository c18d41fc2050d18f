/* What device.c asks of a driver: OpenCL or CUDA. */
#ifndef LOYD_DEVICE_DRIVER_H
#define LOYD_DEVICE_DRIVER_H

#include <stddef.h>

#include "device/types.h"
#include "os/error.h"

enum { MAX_DEVICES = 64 };
enum { VENDOR_NVIDIA = 0x10DE, VENDOR_INTEL = 0x8086 };

typedef struct Driver Driver;

/* A device that a driver has found. */
typedef struct {
    DeviceFacts facts;
    const Driver *driver;
    const void *api;   /* its entry points */
    void *handle;      /* what it knows the device by */
    uint32_t vendor;   /* as on the PCI bus */
    char version[256]; /* differs wherever a compiled kernel would, given the device's name */
} DeviceEntry;

typedef struct {
    DeviceEntry at[MAX_DEVICES];
    int count;
} DeviceEntries;

/* A driver's own device and kernel start with these. */
struct Device {
    const DeviceEntry *entry;
};

struct DeviceKernel {
    size_t group;   /* threads in a work-group, or block */
    size_t threads; /* a multiple of that */
};

/* A compiled kernel. */
typedef struct {
    uint8_t *data; /* pages_alloc(bytes) */
    size_t bytes;
} KernelBinary;

/* The calls are as in device.h, but are given no NULL to free and no empty transfer. */
struct Driver {
    const char *prelude;
    Device *(*open)(const DeviceEntry *entry, Error *error);
    void (*close)(Device *device);
    DeviceBuffer (*alloc)(Device *device, uint64_t bytes, Error *error);
    void (*free)(Device *device, DeviceBuffer buffer);
    bool (*write)(Device *device, DeviceBuffer buffer, uint64_t at, const void *bytes, size_t size,
                  Error *error);
    bool (*read)(Device *device, DeviceBuffer buffer, uint64_t at, void *bytes, size_t size,
                 Error *error);

    /* `text` starts with the prelude. On success it also sets `binary`, if it can get one. */
    DeviceKernel *(*compile)(Device *device, const char *text, KernelBinary *binary, Error *error);
    DeviceKernel *(*load)(Device *device, KernelBinary binary, Error *error);
    void (*unload)(Device *device, DeviceKernel *kernel);
    bool (*launch)(Device *device, DeviceKernel *kernel, const DeviceBuffer *buffers, int count,
                   Error *error);
};

/* Returns false. `log`, a compiler's, may be NULL. */
bool fail_driver(Error *error, const char *call, int code, const char *device_name,
                 const char *log);

#endif
