/* Fills one class's entries of a pruning table.
 *
 * Cosets that share an entry have different neighbours, so no search can go on from the table
 * itself. The last layers are too large to list, but need not be: a class gets them by following
 * each route of a few moves back from the deepest layer that is listed. All that it writes then
 * stays in the cache. */
#ifndef LOYD_CUBE_IDA_CLASS_ENTRIES_H
#define LOYD_CUBE_IDA_CLASS_ENTRIES_H

#include "cube/ida/coset_layers.h"
#include "cube/ida/prune_table.h"

typedef struct {
    PruneTableShape shape;
    const H48 *h48;
    const EdgeMaps *maps;
    const CosetLayers *layers;
    int deepest; /* of those: the base, or one less */
} EntrySource;

static inline size_t class_entry_bytes(PruneTableShape shape) {
    return (size_t)(entry_of(shape, coset_number(1, 0)) / 4);
}

/* Sets `counts` to the entries of each least distance, up to the base plus MOST_EXCESS, which
 * stands for all that are farther. */
void class_entries_fill(const EntrySource *source, uint32_t class, uint8_t *bytes,
                        uint64_t *counts);

#endif
