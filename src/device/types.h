/* What device.h and the drivers behind it both speak of. */
#ifndef LOYD_DEVICE_TYPES_H
#define LOYD_DEVICE_TYPES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char name[128];
    bool gpu;
    int units;             /* compute units, or multiprocessors */
    uint64_t bytes;        /* of its memory */
    uint64_t buffer_bytes; /* the most that one buffer may have */
} DeviceFacts;

typedef struct Device Device;
typedef struct DeviceKernel DeviceKernel;

/* 0 is none. */
typedef uint64_t DeviceBuffer;

#endif
