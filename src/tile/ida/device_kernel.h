/* The host's side of the kernel that devices run, device_kernel.cl. It generates the same nodes as
 * the other kernels. */
#ifndef LOYD_TILE_IDA_DEVICE_KERNEL_H
#define LOYD_TILE_IDA_DEVICE_KERNEL_H

#include <stdatomic.h>

#include "device/subtree_search.h"
#include "tile/heuristic/estimator.h"
#include "tile/ida/kernel.h"

enum { MAX_DEVICE_BOUND = 255 };

/* Whether the heuristic has unit steps, and is one or two partitions of all the tiles of up to 26
 * cells, each into at most eight groups: of at most seven tiles, or eight on up to 16 cells. */
bool device_kernel_suits(const Heuristic *heuristic);

DeviceProgram device_kernel_program(const Heuristic *heuristic);

/* Puts the estimator's tables and the automaton on the device, as resident_load does. */
bool device_kernel_load(const Estimator *estimator, const Table *automaton, SubtreeSearch *search,
                        const atomic_bool *stop, Error *error);

/* Writes the path and the state of a node of another kernel with the same estimator. */
void device_kernel_pack(const Estimator *estimator, const Kernel *kernel, const void *node,
                        Subtree *subtree);

#endif
