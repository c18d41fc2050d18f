/* A level is expanded a batch at a time. The threads first share out the parents and list their
 * children, then share out the shards and add each one's own. So they need no locks. */
#include "puzzle/depths/frontier_search.h"

#include <string.h>

#include "os/parallel.h"
#include "puzzle/depths/key_set.h"
#include "puzzle/depths/packing.h"

enum {
    SHARDS = 64,
    NO_SHARD = SHARDS, /* for an illegal move */
    MAX_BATCH_BYTES = 32 << 20,
    PARENTS_PER_TASK = 256,
    PREFETCHED = 32,
};

typedef struct {
    KeySet keys;
    uint32_t begin, end; /* of the level that is being expanded */
} Shard;

typedef struct {
    const Puzzle *puzzle;
    Effort *effort;
    int threads;
    Packing packing;
    Shard shards[SHARDS];
    size_t parent_count, max_parents;
    uint64_t *parents, *children;
    uint8_t *shard_of; /* each child */
    Colour *positions; /* one for each worker, far enough apart to share no cache line */
    size_t position_stride;
    atomic_size_t next_task;
} FrontierSearch;

static uint8_t shard_of(const FrontierSearch *self, const uint64_t *key) {
    return (uint8_t)((key_hash(key, self->packing.words) >> 56) % SHARDS);
}

static void expand(FrontierSearch *self, size_t parent, Colour *position) {
    const Puzzle *puzzle = self->puzzle;
    unpack(&self->packing, self->parents + parent * self->packing.words, position);
    for (int move = 0; move < puzzle->moves; move++) {
        size_t child = parent * (size_t)puzzle->moves + (size_t)move;
        self->shard_of[child] = NO_SHARD;
        if (!puzzle_allows(puzzle, position, move)) continue;
        uint64_t *key = self->children + child * self->packing.words;
        pack(&self->packing, position, puzzle_move(puzzle, move), key);
        self->shard_of[child] = shard_of(self, key);
    }
}

static void list_children(void *context, int worker) {
    FrontierSearch *self = context;
    Colour *position = self->positions + (size_t)worker * self->position_stride;
    for (;;) {
        size_t first = self->next_task++ * PARENTS_PER_TASK;
        if (first >= self->parent_count || effort_ended(self->effort, worker)) return;
        for (size_t i = first; i < first + PARENTS_PER_TASK && i < self->parent_count; i++)
            expand(self, i, position);
    }
}

static bool add_to_shard(FrontierSearch *self, int shard, KeySet *keys) {
    const uint8_t *at = self->shard_of;
    const uint8_t *end = at + self->parent_count * (size_t)self->puzzle->moves;
    const uint64_t *children[PREFETCHED];
    while (at) {
        int count = 0;
        for (; count < PREFETCHED && (at = memchr(at, shard, (size_t)(end - at))); count++) {
            children[count] = self->children + (size_t)(at++ - self->shard_of) * keys->words;
            __builtin_prefetch(children[count]);
        }
        for (int i = 0; i < count && keys->cells; i++)
            __builtin_prefetch(
                &keys->cells[key_set_home(keys, key_hash(children[i], keys->words))]);
        for (int i = 0; i < count; i++)
            if (!key_set_add(keys, children[i], self->effort)) return false;
    }
    return true;
}

static void add_children(void *context, int worker) {
    FrontierSearch *self = context;
    bool brief = self->parent_count < PARENTS_PER_TASK;
    for (size_t shard; (shard = self->next_task++) < SHARDS;) {
        if (!brief && effort_ended(self->effort, worker)) return;
        /* A copy, as neighbouring shards share cache lines. */
        KeySet keys = self->shards[shard].keys;
        bool added = add_to_shard(self, (int)shard, &keys);
        self->shards[shard].keys = keys;
        if (!added) return;
    }
}

static bool expand_batch(FrontierSearch *self) {
    size_t tasks = self->parent_count / PARENTS_PER_TASK + 1;
    int threads = tasks < (size_t)self->threads ? (int)tasks : self->threads;
    self->next_task = 0;
    parallel_run(threads, list_children, NULL, self);
    if (self->effort->reached) return false;
    self->next_task = 0;
    parallel_run(threads, add_children, NULL, self);
    self->parent_count = 0;
    return !self->effort->reached;
}

static bool expand_level(FrontierSearch *self, uint64_t size) {
    size_t words = self->packing.words;
    uint64_t done = 0;
    for (const Shard *shard = self->shards; shard < self->shards + SHARDS; shard++)
        for (uint32_t number = shard->begin; number < shard->end; number++, done++) {
            memcpy(self->parents + self->parent_count++ * words, key_set_at(&shard->keys, number),
                   words * sizeof(uint64_t));
            if (self->parent_count < self->max_parents) continue;
            self->effort->monitor->fraction = (double)done / (double)size;
            if (!expand_batch(self)) return false;
        }
    return expand_batch(self);
}

/* Returns its size. Old levels stay until they are worth the work of dropping them. */
static uint64_t begin_level(FrontierSearch *self) {
    uint64_t size = 0;
    for (Shard *shard = self->shards; shard < self->shards + SHARDS; shard++) {
        uint32_t dropped = shard->begin > shard->keys.capacity / 4 ? shard->begin : 0;
        if (dropped) key_set_drop(&shard->keys, dropped);
        shard->begin = shard->end - dropped;
        shard->end = shard->keys.count;
        size += shard->end - shard->begin;
    }
    return size;
}

static bool prepare(FrontierSearch *self) {
    Effort *effort = self->effort;
    if (!packing_init(&self->packing, self->puzzle, effort)) return false;
    for (int i = 0; i < SHARDS; i++) self->shards[i].keys.words = self->packing.words;
    size_t key_bytes = self->packing.words * sizeof(uint64_t), moves = (size_t)self->puzzle->moves;
    size_t batch_bytes = effort->bytes / 8 < MAX_BATCH_BYTES ? effort->bytes / 8 : MAX_BATCH_BYTES;
    self->max_parents = batch_bytes / ((moves + 1) * (key_bytes + 1)) + 1;
    self->position_stride = (size_t)self->puzzle->stickers + 64;
    self->parents = effort_alloc(effort, self->max_parents, key_bytes);
    self->children = effort_alloc(effort, self->max_parents * moves, key_bytes);
    self->shard_of = effort_alloc(effort, self->max_parents * moves, 1);
    self->positions =
        effort_alloc(effort, (size_t)self->threads * self->position_stride, sizeof(Colour));
    if (!self->parents || !self->children || !self->shard_of || !self->positions) return false;
    pack(&self->packing, self->puzzle->goal, NULL, self->parents);
    return key_set_add(&self->shards[shard_of(self, self->parents)].keys, self->parents, effort);
}

static bool count_levels(FrontierSearch *self, uint64_t max_level, Depths *depths) {
    for (size_t level = 0;; level++) {
        uint64_t size = begin_level(self);
        if (!size) return true;
        if (!histogram_record(depths, level, size, self->effort) || size > max_level ||
            !expand_level(self, size))
            return false;
    }
}

bool frontier_search(const Puzzle *puzzle, uint64_t max_level, int threads, Effort *effort,
                     Depths *depths) {
    FrontierSearch self = {.puzzle = puzzle, .effort = effort, .threads = threads};
    bool complete = prepare(&self) && count_levels(&self, max_level, depths);
    for (int i = 0; i < SHARDS; i++) key_set_free(&self.shards[i].keys, effort);
    packing_free(&self.packing, effort);
    effort_free(effort, self.parents);
    effort_free(effort, self.children);
    effort_free(effort, self.shard_of);
    effort_free(effort, self.positions);
    return complete;
}
