/* The host's side of the kernel that devices run, device_kernel.cl. From the same node it generates
 * the same nodes as the other kernels. */
#ifndef LOYD_CUBE_IDA_DEVICE_KERNEL_H
#define LOYD_CUBE_IDA_DEVICE_KERNEL_H

#include <stdatomic.h>

#include "cube/ida/ida_node.h"
#include "device/subtree_search.h"
#include "graph/search.h"

/* One serves every size of table. */
DeviceProgram cube_device_program(void);

/* Puts the table on the device, as resident_load does. */
bool cube_device_load(const PruneTable *prune_table, SubtreeSearch *search, const atomic_bool *stop,
                      Error *error);

/* Writes the subtree's path and state. The node must be short of the bound. */
void cube_device_pack(const CubeNode *node, Subtree *subtree);

/* Makes the moves of a problem that was found, and replays them on the cube: SEARCH_EXHAUSTED if
 * they are no solution within its bound. They are the caller's to free either way. */
SearchStatus cube_device_solution(const Cube *cube, const DeviceProblem *problem, Moves *moves);

#endif
