#include "cube/ida/prune_table_build.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cube/ida/class_entries.h"
#include "os/memory.h"

enum { MOST_LEVELS = DEEPEST_LAYER + 1 + MOST_EXCESS + 1 };

/* Of the work, roughly. */
static const double LAYERS_SHARE = 0.05;

typedef struct {
    EntrySource source;
    CosetLayers layers;
    uint8_t *data;
    atomic_uint_fast64_t histogram[MOST_LEVELS];
} Builder;

static void fill_class(void *context, uint32_t class, int worker) {
    (void)worker;
    Builder *builder = context;
    uint64_t counts[MOST_LEVELS] = {0};
    class_entries_fill(&builder->source, class,
                       builder->data + class * class_entry_bytes(builder->source.shape), counts);
    for (int level = 0; level < MOST_LEVELS; level++) builder->histogram[level] += counts[level];
}

/* The nearest come last, and so are what a hash keeps. */
static bool fill_near(const Builder *builder, Monitor *monitor) {
    PruneTableShape shape = builder->source.shape;
    uint8_t *near = builder->data + entry_bytes(shape);
    memset(near, shape.base * 0x11, (size_t)1 << (shape.near_bits - 1));
    for (int depth = shape.base; depth--;) {
        for (uint32_t class = 0; class < CORNER_CLASSES; class ++) {
            CosetList list = builder->layers.at[depth].lists[class];
            if (list.count && monitor_poll(monitor)) return false;
            for (size_t i = 0; i < list.count; i++) {
                uint64_t hash = near_hash(shape, coset_number(class, list.edges[i]));
                unsigned shift = 4 * (hash % 2);
                near[hash / 2] =
                    (uint8_t)((near[hash / 2] & ~(15U << shift)) | (unsigned)depth << shift);
            }
        }
    }
    return true;
}

static bool fill(Builder *builder, int threads, Monitor *monitor, Error *error) {
    const EntrySource *source = &builder->source;
    if (!coset_layers_find(&builder->layers, source->deepest, source->h48, source->maps,
                           (ClassPass){threads, monitor, 0, LAYERS_SHARE}, error))
        return false;
    return (fill_near(builder, monitor) &&
            class_pass_run((ClassPass){threads, monitor, LAYERS_SHARE, 1}, fill_class, builder)) ||
           fail_stopped(error);
}

bool prune_table_build(const PruneTable *prune_table, int threads, Table *table, Monitor *monitor,
                       Error *error) {
    PruneTableShape shape = prune_table->shape;
    Builder *builder = calloc(1, sizeof *builder);
    EdgeMaps *maps = builder ? edge_maps_new(&prune_table->h48) : NULL;
    uint8_t *data = maps ? pages_alloc(table->bytes) : NULL;
    bool built = false;
    if (data) {
        builder->source = (EntrySource){shape, &prune_table->h48, maps, &builder->layers,
                                        shape.base < DEEPEST_LAYER ? shape.base : DEEPEST_LAYER};
        builder->data = data;
        built = fill(builder, threads, monitor, error);
        coset_layers_release(&builder->layers);
    }
    if (built) {
        table->data = data;
        table->levels = shape.base + MOST_EXCESS + 1;
        for (int level = 0; level < table->levels; level++)
            table->histogram[level] = builder->histogram[level];
    } else {
        pages_free(data, table->bytes);
    }
    free(maps);
    free(builder);
    return data ? built : fail_memory(error);
}
