/* What a device needs to know of boards. Its engines are Engines. */
#ifndef LOYD_TILE_SOLVE_TILE_DEVICE_H
#define LOYD_TILE_SOLVE_TILE_DEVICE_H

#include "run/device_ops.h"

extern const DeviceOps tile_device_ops;

#endif
