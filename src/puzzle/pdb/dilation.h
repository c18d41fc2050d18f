/* Grows a ball by one move, a slab at a time.
 *
 * A move takes a whole slab to another, and permutes its rows and its columns. Rows are permuted
 * by reading them in another order. They are then transposed, 256 at a time, so that columns become
 * words and are permuted the same way. No step handles a single bit, unless a slab has few. */
#ifndef LOYD_PUZZLE_PDB_DILATION_H
#define LOYD_PUZZLE_PDB_DILATION_H

#include "puzzle/pdb/database.h"

typedef struct {
    const Database *database;
    const Puzzle *puzzle;
    bool vector; /* AVX2 may be used */
    const uint64_t *from;
    uint64_t *to;           /* has no bits that `from` lacks */
    const uint32_t *counts; /* of the bits in each slab of `from` */
} Dilation;

/* For each thread, from pages_alloc. */
size_t dilation_scratch_bytes(const Database *database);

/* Returns the count of the slab's bits in `to`. */
uint32_t dilate_slab(const Dilation *dilation, size_t slab, void *scratch);

#endif
