/* Devices for tests: real drivers, and the stand-ins of tests/device/stand_ins. */
#ifndef LOYD_TESTS_DEVICE_FIXTURE_H
#define LOYD_TESTS_DEVICE_FIXTURE_H

#include "device/stand_ins/control.h"
#include "device/subtree_search.h"

/* Skips the test where there can be no driver. */
void skip_without_drivers(void);

/* The number of the OpenCL device that runs on the CPU. */
int cpu_device_number(const DeviceList *list);

/* Puts "opencl" or "cuda" in place of the real driver for the rest of the process, which must not
 * have loaded that. "cuda" also hides OpenCL's devices. Clears the STAND_IN_ variables and the
 * counts. */
StandInCounts *stand_in_load(const char *driver);

/* Fails the test unless the real NVRTC compiles that kernel, in both forms; skips it without one.
 */
void assert_nvrtc_compiles(const char *source);
void assert_nvrtc_compiles_program(DeviceProgram program);

#endif
