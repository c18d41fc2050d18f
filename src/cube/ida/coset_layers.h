/* The cosets near H, by breadth-first search. A class pulls its next layer from its neighbours, so
 * only one thread writes to it, and one that is its own image needs no special care. */
#ifndef LOYD_CUBE_IDA_COSET_LAYERS_H
#define LOYD_CUBE_IDA_COSET_LAYERS_H

#include "cube/ida/class_pass.h"
#include "cube/ida/edge_maps.h"

enum { DEEPEST_LAYER = 9 };

/* Edge codes, in ascending order. */
typedef struct {
    uint32_t *edges;
    size_t count;
} CosetList;

typedef struct {
    CosetList lists[CORNER_CLASSES];
    size_t count;
    uint32_t *memory;
    size_t bytes; /* reserved there, of which only what is used is paid for */
} CosetLayer;

/* Starts as zeros. */
typedef struct {
    CosetLayer at[DEEPEST_LAYER + 1]; /* by distance */
} CosetLayers;

/* Finds the layers up to that distance. They must be released even on failure. */
bool coset_layers_find(CosetLayers *layers, int deepest, const H48 *h48, const EdgeMaps *maps,
                       ClassPass pass, Error *error);
void coset_layers_release(CosetLayers *layers);

#endif
