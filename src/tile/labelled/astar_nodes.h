/* The nodes of an A* search under rules: all that it has generated, found by their states, and the
 * open ones by their costs. */
#ifndef LOYD_TILE_LABELLED_ASTAR_NODES_H
#define LOYD_TILE_LABELLED_ASTAR_NODES_H

#include "graph/status.h"
#include "os/random.h"
#include "tile/labelled/space.h"

#define NO_NODE UINT32_MAX

/* Its packed state follows it. */
typedef struct {
    uint32_t parent;
    uint32_t next; /* in its bucket */
    int32_t cost;  /* from the start; negative once a cheaper way to its state has replaced it */
    uint8_t direction, steps;
} AstarNode;

typedef struct {
    uint32_t check; /* of the state's hash */
    uint32_t node;  /* plus 1 */
} AstarCell;

typedef struct {
    int places;
    unsigned bits, places_a_word;
    size_t words, node_bytes;
    size_t memory; /* that it may take */

    uint8_t **blocks;
    size_t block_count, count;
    AstarCell *cells;
    size_t mask;

    uint32_t *buckets; /* a ring, by the cost through a node; each is last in, first out */
    size_t bucket_mask, open;
    int least; /* no open node's is lower */
} AstarNodes;

/* False if out of memory; it must be released either way. */
bool astar_nodes_init(AstarNodes *self, const Space *space, size_t memory);
void astar_nodes_release(AstarNodes *self);

/* SEARCH_EXHAUSTED if there is now room for that many more. Cells may move. */
SearchStatus astar_nodes_reserve(AstarNodes *self, size_t more);

enum { BLOCK_NODES = 1 << 10 };

static inline AstarNode *astar_node(const AstarNodes *self, size_t number) {
    return (AstarNode *)(self->blocks[number / BLOCK_NODES] +
                         number % BLOCK_NODES * self->node_bytes);
}

static inline uint64_t *astar_node_words(const AstarNode *node) {
    return (uint64_t *)(node + 1);
}

/* Returns its hash. */
static inline uint64_t astar_pack(const AstarNodes *self, const uint16_t *state, uint64_t *words) {
    uint64_t hash = 0;
    for (int place = 0; place < self->places; words++) {
        uint64_t word = 0;
        for (unsigned i = 0; i < self->places_a_word && place < self->places; i++)
            word |= (uint64_t)state[place++] << i * self->bits;
        hash = random_mix(hash + (*words = word));
    }
    return hash;
}

static inline void astar_unpack(const AstarNodes *self, const AstarNode *node, uint16_t *state) {
    const uint64_t *words = astar_node_words(node);
    for (int place = 0; place < self->places; words++)
        for (unsigned i = 0; i < self->places_a_word && place < self->places; i++)
            state[place++] = (uint16_t)(*words >> i * self->bits & ((1U << self->bits) - 1));
}

static inline AstarCell *astar_first_cell(const AstarNodes *self, uint64_t hash) {
    return &self->cells[(uint32_t)hash & self->mask];
}

/* The state's cell, or the empty one where it belongs. */
static inline AstarCell *astar_cell(const AstarNodes *self, uint64_t hash, const uint64_t *words) {
    for (size_t at = (uint32_t)hash & self->mask;; at = (at + 1) & self->mask) {
        AstarCell *cell = &self->cells[at];
        if (!cell->node) return cell;
        if (cell->check != (uint32_t)hash) continue;
        const uint64_t *other = astar_node_words(astar_node(self, cell->node - 1));
        size_t same = 0;
        while (same < self->words && other[same] == words[same]) same++;
        if (same == self->words) return cell;
    }
}

/* A cost beyond the ring is taken as lower than it is, which is safe. */
static inline void astar_open(AstarNodes *self, uint32_t number, int through) {
    size_t ahead = through > self->least ? (size_t)(through - self->least) : 0;
    if (ahead > self->bucket_mask) ahead = self->bucket_mask;
    uint32_t *bucket = &self->buckets[((size_t)self->least + ahead) & self->bucket_mask];
    astar_node(self, number)->next = *bucket;
    *bucket = number;
    self->open++;
}

static inline uint32_t *astar_least_bucket(const AstarNodes *self) {
    return &self->buckets[(size_t)self->least & self->bucket_mask];
}

#endif
