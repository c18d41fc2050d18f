#include "cube/ida/coset_layers.h"

#include <stdatomic.h>
#include <string.h>

#include "os/memory.h"

/* A key is an edge code, above a bit that is set if it may be new. */
enum { DIGIT_BITS = 7, DIGITS = 4, RADIX = 1 << DIGIT_BITS, EARLIER_LAYERS = 2 };

typedef struct {
    const H48 *h48;
    const EdgeMaps *maps;
    CosetLayers *layers;
    int depth;      /* of the one being found */
    uint32_t *keys; /* two runs for each thread */
    size_t most_keys;
    atomic_size_t found;
} Finder;

static Route route_to_neighbour(const Finder *finder, const Cube *corners, uint8_t move) {
    Cube moved = cube_compose(corners, &finder->h48->moves[move]);
    return route_back(finder->maps, finder->h48, &moved, &move, 1);
}

/* Lists the class's cosets in the layers just before, and all that neighbour the last. With `keys`
 * NULL it only counts them. */
static size_t gather(const Finder *finder, uint32_t class, uint32_t *keys) {
    const CosetLayer *last = &finder->layers->at[finder->depth - 1];
    size_t count = 0;
    for (int age = 0; age < EARLIER_LAYERS && age < finder->depth; age++) {
        CosetList own = last[-age].lists[class];
        for (size_t i = 0; keys && i < own.count; i++) keys[count + i] = own.edges[i] << 1;
        count += own.count;
    }
    Cube corners = cube_of_corner_code(finder->h48->class_codes[class]);
    for (int move = 0; move < FACE_MOVES; move++) {
        Route route = route_to_neighbour(finder, &corners, (uint8_t)move);
        CosetList theirs = last->lists[route.class];
        for (size_t i = 0; keys && i < theirs.count; i++)
            keys[count + i] = route_follow(&route, 1, theirs.edges[i]) << 1 | 1;
        count += theirs.count;
    }
    return count;
}

static void radix_sort(uint32_t *keys, uint32_t *spare, size_t count) {
    uint32_t places[DIGITS][RADIX] = {{0}};
    for (size_t i = 0; i < count; i++)
        for (int digit = 0; digit < DIGITS; digit++)
            places[digit][keys[i] >> digit * DIGIT_BITS & (RADIX - 1)]++;
    for (int digit = 0; digit < DIGITS; digit++) {
        const uint32_t *from = digit % 2 ? spare : keys;
        uint32_t *to = digit % 2 ? keys : spare, *place = places[digit];
        for (uint32_t value = 0, sum = 0; value < RADIX; value++) {
            sum += place[value];
            place[value] = sum - place[value];
        }
        for (size_t i = 0; i < count; i++)
            to[place[from[i] >> digit * DIGIT_BITS & (RADIX - 1)]++] = from[i];
    }
}

static void find_list(void *context, uint32_t class, int worker) {
    Finder *finder = context;
    uint32_t *keys = finder->keys + 2 * (size_t)worker * finder->most_keys;
    size_t count = gather(finder, class, keys), kept = 0;
    if (!count) return;
    radix_sort(keys, keys + count, count);
    uint32_t before = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        uint32_t key = keys[i];
        keys[kept] = key >> 1;
        kept += key & (key >> 1 != before);
        before = key >> 1;
    }
    CosetLayer *layer = &finder->layers->at[finder->depth];
    uint32_t *edges = layer->memory + atomic_fetch_add(&finder->found, kept);
    layer->lists[class] = (CosetList){memcpy(edges, keys, kept * sizeof *keys), kept};
}

static bool reserve(CosetLayer *layer, size_t count) {
    layer->bytes = count * sizeof *layer->memory;
    layer->memory = pages_alloc(layer->bytes);
    return layer->memory != NULL;
}

static bool find_layer(Finder *finder, ClassPass pass, Error *error) {
    CosetLayer *layer = &finder->layers->at[finder->depth];
    size_t all = 0;
    finder->most_keys = 0;
    finder->found = 0;
    for (uint32_t class = 0; class < CORNER_CLASSES; class ++) {
        size_t count = gather(finder, class, NULL);
        all += count;
        if (count > finder->most_keys) finder->most_keys = count;
    }
    size_t bytes = 2 * (size_t)pass.threads * finder->most_keys * sizeof *finder->keys;
    finder->keys = reserve(layer, all) ? pages_alloc(bytes) : NULL;
    if (!finder->keys) return fail_memory(error);
    bool whole = class_pass_run(pass, find_list, finder);
    pages_free(finder->keys, bytes);
    layer->count = finder->found;
    return whole || fail_stopped(error);
}

bool coset_layers_find(CosetLayers *layers, int deepest, const H48 *h48, const EdgeMaps *maps,
                       ClassPass pass, Error *error) {
    CosetLayer *first = layers->at;
    if (!reserve(first, 1)) return fail_memory(error);
    Cube solved = cube_solved();
    uint32_t class = h48_class(h48, &solved).class;
    *first->memory = (uint32_t)(h48_coset(h48, &solved) - coset_number(class, 0));
    first->lists[class] = (CosetList){first->memory, first->count = 1};

    Finder finder = {h48, maps, layers, .depth = 1};
    ClassPass early = pass; /* nearly all the work is in the last layer */
    early.to = early.from;
    for (; finder.depth <= deepest; finder.depth++)
        if (!find_layer(&finder, finder.depth < deepest ? early : pass, error)) return false;
    return true;
}

void coset_layers_release(CosetLayers *layers) {
    for (int depth = 0; depth <= DEEPEST_LAYER; depth++)
        pages_free(layers->at[depth].memory, layers->at[depth].bytes);
}
