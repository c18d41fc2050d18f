/* Devices behind libOpenCL.so.1. */
#ifndef LOYD_DEVICE_OPENCL_H
#define LOYD_DEVICE_OPENCL_H

#include "device/driver.h"
#include "device/opencl_api.h"

/* Loads the library into `api`, and adds those of its devices that can run a kernel. */
void opencl_find(OpenClApi *api, DeviceEntries *entries);

#endif
