/* Compiled kernels, kept as files of the table cache. Trouble with them costs only time. */
#ifndef LOYD_DEVICE_KERNEL_CACHE_H
#define LOYD_DEVICE_KERNEL_CACHE_H

#include "device/driver.h"

/* Loads the kernel of that text, or else compiles and saves it. `tables` is as for cache_new. */
DeviceKernel *kernel_fetch(Device *device, const char *text, const char *tables, Error *error);

#endif
