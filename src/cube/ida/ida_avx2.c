/* The kernel for AVX2 and BMI2, where a cube is one register and a move one shuffle. */
#include "cube/ida/ida_node.h"
#include "os/machine.h"

#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL static inline __attribute__((always_inline)) WITH_AVX2

typedef __m256i Pieces;

KERNEL Pieces pieces_load(const Cube *cube) {
    return _mm256_loadu_si256((const void *)cube);
}

KERNEL void pieces_store(Cube *cube, Pieces pieces) {
    _mm256_storeu_si256((void *)cube, pieces);
}

/* Orientations are reduced modulo 2 or 3: subtracting too much wraps round, so the lesser is
 * right. */
KERNEL Pieces pieces_compose(Pieces first, Pieces second) {
    Pieces whole = _mm256_set_m128i(_mm_set1_epi8(3 << ORIENTATION_SHIFT),
                                    _mm_set1_epi8(2 << ORIENTATION_SHIFT));
    Pieces sum =
        _mm256_add_epi8(_mm256_shuffle_epi8(first, second),
                        _mm256_and_si256(second, _mm256_set1_epi8(3 << ORIENTATION_SHIFT)));
    return _mm256_min_epu8(sum, _mm256_sub_epi8(sum, whole));
}

KERNEL uint32_t pieces_corner_code(Pieces pieces) {
    return corner_code((uint64_t)_mm256_extract_epi64(pieces, 2));
}

KERNEL void pieces_store_edges(uint8_t *edges, Pieces pieces) {
    _mm_storeu_si128((void *)edges, _mm256_castsi256_si128(pieces));
}

KERNEL uint32_t conjugate_edge_code(const H48 *h48, const uint8_t *given,
                                    const EdgeSymmetry *symmetry) {
    __m128i edges = _mm_shuffle_epi8(_mm_loadu_si128((const void *)given),
                                     _mm_loadu_si128((const void *)symmetry->slots));
    __m128i slices = _mm_shuffle_epi8(_mm_loadu_si128((const void *)symmetry->slices), edges);
    uint32_t e = (uint32_t)_mm_movemask_epi8(slices);
    uint32_t m = (uint32_t)_mm_movemask_epi8(_mm_add_epi8(slices, slices));
    uint32_t flipped = (uint32_t)_mm_movemask_epi8(_mm_slli_epi32(edges, 7 - ORIENTATION_SHIFT));
    return edge_code(h48_row(h48, e, _pext_u32(m, ~e)), flipped);
}

#include "cube/ida/ida_kernel.h"

WITH_AVX2 const CubeNode *cube_kernel_avx2(CubeIteration *iteration, int batches) {
    return run_kernel(iteration, batches);
}

#else

const CubeNode *cube_kernel_avx2(CubeIteration *iteration, int batches) {
    return cube_kernel_portable(iteration, batches);
}

#endif
