/* The kernel for any CPU. */
#include <string.h>

#include "cube/ida/ida_node.h"

#define KERNEL static inline __attribute__((always_inline))

typedef Cube Pieces;

KERNEL Pieces pieces_load(const Cube *cube) {
    return *cube;
}

KERNEL void pieces_store(Cube *cube, Pieces pieces) {
    *cube = pieces;
}

KERNEL Pieces pieces_compose(Pieces first, Pieces second) {
    return cube_compose(&first, &second);
}

KERNEL uint32_t pieces_corner_code(Pieces pieces) {
    return corner_code(load_le64(pieces.corners));
}

KERNEL void pieces_store_edges(uint8_t *edges, Pieces pieces) {
    memcpy(edges, pieces.edges, sizeof pieces.edges);
}

KERNEL uint32_t conjugate_edge_code(const H48 *h48, const uint8_t *edges,
                                    const EdgeSymmetry *symmetry) {
    EdgeSets sets = edge_sets(edges, symmetry);
    return edge_code(h48_row(h48, sets.e, m_slots_closed_up(sets)), sets.flipped);
}

#include "cube/ida/ida_kernel.h"

const CubeNode *cube_kernel_portable(CubeIteration *iteration, int batches) {
    return run_kernel(iteration, batches);
}
