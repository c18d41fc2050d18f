/* A GPU, or another device that runs kernels, behind whichever driver this machine has. Drivers are
 * loaded on first use, so the library needs none to be built or run.
 *
 * Any one thread at a time may use a device. Every call waits until its work is done. A failure is
 * FAULT_SYSTEM, with the driver's call and code in the message.
 *
 * A kernel's source is written once for OpenCL C 1.2 and CUDA, in the C that they share, and with
 * these words from a prelude:
 * - uchar, ushort, uint, ulong, uint4: as in OpenCL; a uint4 has only .x, .y, .z and .w
 * - KERNEL void run(...): its entry point, whose parameters are all pointers to buffers
 * - FUNCTION: before any other function
 * - GLOBAL, RESTRICT: in the type of a pointer into a buffer
 * - thread_id(), thread_count(): as uint
 * - popcount(x), clz(x): of a uint
 * - atomic_add, atomic_min, atomic_xchg: on a GLOBAL uint; each returns its value before */
#ifndef LOYD_DEVICE_DEVICE_H
#define LOYD_DEVICE_DEVICE_H

#include <stddef.h>
#include <stdint.h>

#include "device/types.h"
#include "os/error.h"

typedef struct DeviceList DeviceList;

/* Loads the drivers, which may take a second. A machine with none has an empty list. NULL if out of
 * memory. */
DeviceList *device_list_new(void);

/* Its devices must be closed first. Accepts NULL, as do the other functions that free. */
void device_list_free(DeviceList *list);

int device_list_count(const DeviceList *list);
const DeviceFacts *device_list_facts(const DeviceList *list, int number);

Device *device_open(DeviceList *list, int number, Error *error);
void device_close(Device *device);

/* Its contents are undefined. */
DeviceBuffer device_alloc(Device *device, uint64_t bytes, Error *error);
void device_free(Device *device, DeviceBuffer buffer);

bool device_write(Device *device, DeviceBuffer buffer, uint64_t at, const void *bytes, size_t size,
                  Error *error);
bool device_read(Device *device, DeviceBuffer buffer, uint64_t at, void *bytes, size_t size,
                 Error *error);

/* Compiles the source, or loads what an earlier run left in the table cache. `tables` is as for
 * cache_new. */
DeviceKernel *device_compile(Device *device, const char *source, const char *tables, Error *error);
void device_kernel_free(Device *device, DeviceKernel *kernel);

/* How many of the kernel's threads the device can run at once. */
size_t device_kernel_threads(const Device *device, const DeviceKernel *kernel);

/* Runs it on that many, with the buffers as its arguments. */
bool device_launch(Device *device, DeviceKernel *kernel, const DeviceBuffer *buffers, int count,
                   Error *error);

#endif
