#include "puzzle/group/chain.h"

#include <limits.h>

#include "puzzle/group/invariants.h"

enum { FIRST_SAMPLES = 2, LAST_SAMPLES = 8, ALL_SAMPLES = INT_MAX };

/* Freed with the chain. */
static void *allocate(Chain *chain, int count, size_t size) {
    void **block = effort_alloc(chain->effort, 1, sizeof *block + (size_t)count * size);
    if (!block) return NULL;
    *block = chain->allocations;
    chain->allocations = block;
    return block + 1;
}

/* The element with those `images`, and after it its inverse. */
static const Sticker *keep_element(Chain *chain) {
    if (!effort_spend(chain->effort, 4 * (size_t)chain->stickers)) return NULL;
    Sticker *from = allocate(chain, 2 * chain->stickers, sizeof *from);
    if (from) base_expand(chain->base, chain->images, chain->stickers, from);
    return from;
}

static void load(Chain *chain, const Sticker *from) {
    for (int i = 0; i < chain->base->count; i++)
        chain->images[i] = from[chain->base->points[i].sticker];
}

static void load_product(Chain *chain, const Sticker *outer, const Sticker *inner) {
    for (int i = 0; i < chain->base->count; i++)
        chain->images[i] = outer[inner[chain->base->points[i].sticker]];
}

/* Divides the element by the transversals from `level` on. Returns the first level whose basic
 * orbit lacks its image, or the number of levels if it became the identity. */
static int sift(Chain *chain, int level, size_t *steps) {
    int count = chain->base->count;
    Sticker *images = chain->images;
    for (; level < count; level++) {
        if (images[level] == chain->base->points[level].sticker) continue;
        const Sticker *element = chain_element(chain, level, images[level]);
        if (!element) break;
        permute(images + level, element + chain->stickers, images + level, count - level);
        *steps += (size_t)(count - level);
    }
    return level;
}

static bool close_orbit(Chain *chain, int index) {
    ChainLevel *level = &chain->levels[index];
    for (int i = 0; i < level->size; i++)
        for (const Generator *generator = level->generators; generator;
             generator = generator->next) {
            Sticker point = generator->from[level->points[i]];
            if (chain_element(chain, index, point)) continue;
            load_product(chain, generator->from, chain_element(chain, index, level->points[i]));
            const Sticker *element = keep_element(chain);
            if (!element) return false;
            level->transversal[point - chain->base->points[index].orbit.first] = element;
            level->points[level->size++] = point;
        }
    return true;
}

/* Makes what is left of the sifted element a generator of those levels. */
static bool add_residue(Chain *chain, int first, int last) {
    const Sticker *from = keep_element(chain);
    for (int level = first; from && level <= last; level++) {
        Generator *generator = allocate(chain, 1, sizeof *generator);
        if (!generator) return false;
        *generator = (Generator){from, .next = chain->levels[level].generators};
        chain->levels[level].generators = generator;
        if (!close_orbit(chain, level)) return false;
    }
    return from;
}

/* The place in the basic orbit for the generator's next Schreier generator, or -1. */
static int next_place(Chain *chain, const ChainLevel *level, Generator *generator) {
    if (generator->checked == level->size) return -1;
    if (level->size <= chain->samples) return generator->checked++;
    if (generator->sampled == chain->samples) return -1;
    generator->sampled++;
    return (int)random_below(&chain->random, (uint64_t)level->size);
}

/* Sifts the Schreier generators of this level and those above it, deepest first. */
static bool complete(Chain *chain, int index) {
    while (index >= 0) {
        const ChainLevel *level = &chain->levels[index];
        Generator *generator = level->generators;
        int place = -1;
        while (generator && (place = next_place(chain, level, generator)) < 0)
            generator = generator->next;
        if (!generator) {
            index--;
            continue;
        }
        load_product(chain, generator->from, chain_element(chain, index, level->points[place]));
        size_t steps = 2 * (size_t)chain->base->count;
        int stuck = sift(chain, index, &steps);
        if (!effort_spend(chain->effort, steps)) return false;
        if (stuck == chain->base->count) continue;
        if (!add_residue(chain, index + 1, stuck)) return false;
        index = stuck;
    }
    return true;
}

static bool add_loaded(Chain *chain) {
    size_t steps = 0;
    int stuck = sift(chain, 0, &steps);
    if (!effort_spend(chain->effort, steps)) return false;
    return stuck == chain->base->count || (add_residue(chain, 0, stuck) && complete(chain, stuck));
}

bool chain_add(Chain *chain, const Sticker *relabelling) {
    chain->relabelled = true;
    load(chain, relabelling);
    return add_loaded(chain);
}

/* A chain that meets a bound on the order lacks nothing. Any other must have every Schreier
 * generator sifted. */
bool chain_verify(Chain *chain) {
    int count = chain->base->count;
    BigNumber *bound = invariants_bound(chain->puzzle, chain->relabelled, chain->effort);
    bool going = bound, met = false;
    while (going && !met && chain->samples != ALL_SAMPLES) {
        BigNumber *order = big_number_new(1, (size_t)count, chain->effort);
        for (int i = 0; order && i < count; i++)
            big_number_scale(order, (uint32_t)chain->levels[i].size, 1);
        met = order && big_number_equals(order, bound);
        chain->samples = chain->samples < LAST_SAMPLES ? 2 * chain->samples : ALL_SAMPLES;
        going = order && (met || complete(chain, count - 1));
        effort_free(chain->effort, order);
    }
    effort_free(chain->effort, bound);
    return going;
}

bool chain_contains(Chain *chain, const Sticker *from) {
    size_t steps = 0;
    load(chain, from);
    return sift(chain, 0, &steps) == chain->base->count;
}

static bool start_trivial(Chain *chain) {
    int count = chain->base->count;
    chain->levels = allocate(chain, count, sizeof(ChainLevel));
    chain->images = allocate(chain, count, sizeof(Sticker));
    if (!chain->levels || !chain->images) return false;
    for (int i = 0; i < count; i++) chain->images[i] = chain->base->points[i].sticker;
    const Sticker *identity = keep_element(chain);
    for (int i = 0; identity && i < count; i++) {
        BasePoint point = chain->base->points[i];
        ChainLevel *level = &chain->levels[i];
        int room = orbit_end(point.orbit) - point.orbit.first;
        level->points = allocate(chain, room, sizeof(Sticker));
        level->transversal = allocate(chain, room, sizeof(Sticker *));
        if (!level->points || !level->transversal) return false;
        level->points[level->size++] = point.sticker;
        level->transversal[point.sticker - point.orbit.first] = identity;
    }
    return identity;
}

/* A few random elements usually generate the group. They go first, as the moves themselves might
 * enlarge it a little at a time, and each leave a generator on every level. */
static bool add_moves(Chain *chain, const Puzzle *puzzle) {
    enum { RANDOM_ELEMENTS = 4 };
    int count = chain->base->count;
    for (int i = 0; i < RANDOM_ELEMENTS && puzzle->moves; i++) {
        load(chain, puzzle_move(puzzle, 0));
        for (int length = 4 * puzzle->moves + 20 + i; length > 0; length--) {
            int move = (int)random_below(&chain->random, (uint64_t)puzzle->moves);
            permute(chain->images, puzzle_move(puzzle, move), chain->images, count);
        }
        if (!add_loaded(chain)) return false;
    }
    for (int move = 0; move < puzzle->moves; move++) {
        load(chain, puzzle_move(puzzle, move));
        if (!add_loaded(chain)) return false;
    }
    return true;
}

Chain *chain_new(const Puzzle *puzzle, Effort *effort) {
    Chain *chain = effort_alloc(effort, 1, sizeof *chain);
    if (!chain) return NULL;
    *chain = (Chain){puzzle, puzzle->stickers, effort, base_new(puzzle, effort),
                     .samples = FIRST_SAMPLES};
    if (chain->base && start_trivial(chain) && add_moves(chain, puzzle)) return chain;
    chain_free(chain);
    return NULL;
}

void chain_free(Chain *chain) {
    if (!chain) return;
    while (chain->allocations) {
        void **block = chain->allocations;
        chain->allocations = *block;
        effort_free(chain->effort, block);
    }
    effort_free(chain->effort, chain->base);
    effort_free(chain->effort, chain);
}
