/* The back end of GPUs and other devices. Each has a thread of its own, so the CPU's threads go on
 * with their share meanwhile. One that fails is left unused, with a note, and its work is done
 * again.
 *
 * Devices that the user chose are waited for. Otherwise GPUs are looked for, and started in the
 * background, only once the work is seen to repay that. */
#ifndef LOYD_RUN_DEVICES_DEVICES_H
#define LOYD_RUN_DEVICES_DEVICES_H

#include "run/backend.h"

typedef struct Devices Devices;

/* Fails if the options name devices that aren't there. It borrows the resources. */
Devices *devices_new(const ResourceOptions *options, Resources *resources, Error *error);

/* False for NULL, and in a forked process, which has neither their threads nor their drivers'
 * state. */
bool devices_usable(const Devices *devices);

/* Does nothing unless they are usable. */
void devices_free(Devices *devices);

/* For the work of one call, whose monitor gets the notes. */
Backend *devices_backend(Devices *devices, Monitor *monitor);

#endif
