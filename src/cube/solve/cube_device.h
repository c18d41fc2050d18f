/* What devices need to search for cubes. Their engine is a PruneTable. */
#ifndef LOYD_CUBE_SOLVE_CUBE_DEVICE_H
#define LOYD_CUBE_SOLVE_CUBE_DEVICE_H

#include "run/device_ops.h"

extern const DeviceOps cube_device_ops;

#endif
