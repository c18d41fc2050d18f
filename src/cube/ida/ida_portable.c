/* The kernel for any CPU. */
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

KERNEL uint64_t pieces_corners(Pieces pieces) {
    return corner_bytes(&pieces);
}

KERNEL EdgeSets pieces_edge_sets(Pieces pieces, const EdgeSymmetry *symmetry) {
    return edge_sets(&pieces, symmetry);
}

KERNEL uint32_t pieces_gather(uint32_t set, uint32_t slots) {
    return gather_bits(set, slots);
}

#include "cube/ida/ida_kernel.h"

const CubeNode *cube_kernel_portable(CubeIteration *iteration, int batches) {
    return run_kernel(iteration, batches);
}
