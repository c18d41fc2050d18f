/* The pruning table of IDA* on the cube, in several sizes: lower bounds on each coset's distance
 * from H. Once its data is filled it never changes, so threads share it.
 *
 * Neighbouring cosets share an *entry* of two bits, which holds the excess of their least distance
 * over the size's *base*, from 0 to 3. An excess of 0 says nothing, so for the few cosets that are
 * nearer than the base there is a second part, with four bits for each hash of their numbers. */
#ifndef LOYD_CUBE_IDA_PRUNE_TABLE_H
#define LOYD_CUBE_IDA_PRUNE_TABLE_H

#include <stddef.h>

#include "cube/ida/h48.h"
#include "table/table.h"

/* From the smallest. */
enum { PRUNE_TABLE_SIZES = 11 };

enum { USUAL_BOUND = 16 };

enum { DENSITY_BITS = 16, MOST_EXCESS = 3 };

typedef struct {
    uint32_t density; /* entries for each 2 to the DENSITY_BITS cosets */
    int base;
    int near_bits; /* of a hash */
} PruneTableShape;

typedef struct {
    H48 h48;
    PruneTableShape shape;
    bool vector;
    Table table;
} PruneTable;

typedef struct {
    char name[32];        /* of its data in the cache */
    double bytes;         /* that it holds */
    double build_bytes;   /* that building it takes beside those, on one thread */
    double thread_bytes;  /* and for each other */
    double build_seconds; /* roughly, on one core; threads share them evenly */
    double nodes;         /* roughly, of a usual cube's iteration with the bound USUAL_BOUND */
} PruneTableFacts;

PruneTableFacts prune_table_facts(int size);

/* Its table has a name and a size, and its data is yet to be filled. NULL if out of memory, or if
 * the data can't be addressed. */
PruneTable *prune_table_new(int size, bool portable);
void prune_table_free(PruneTable *prune_table);

static inline uint64_t entry_of(PruneTableShape shape, uint64_t coset) {
    return coset * shape.density >> DENSITY_BITS;
}

/* The second part follows them. */
static inline uint64_t entry_bytes(PruneTableShape shape) {
    return entry_of(shape, coset_number(CORNER_CLASSES, 0)) / 4;
}

static inline int entry_excess(const uint8_t *data, uint64_t entry) {
    return data[entry / 4] >> 2 * (entry % 4) & MOST_EXCESS;
}

static inline uint64_t near_hash(PruneTableShape shape, uint64_t coset) {
    return (coset ^ coset >> 19) * 0x9e3779b97f4a7c15 >> (64 - shape.near_bits);
}

/* For a coset whose excess is 0. */
static inline int near_value(PruneTableShape shape, const uint8_t *data, uint64_t coset) {
    uint64_t hash = near_hash(shape, coset);
    return data[entry_bytes(shape) + hash / 2] >> 4 * (hash % 2) & 15;
}

static inline int coset_value(PruneTableShape shape, const uint8_t *data, uint64_t coset) {
    int excess = entry_excess(data, entry_of(shape, coset));
    return __builtin_expect(excess, 1) ? shape.base + excess : near_value(shape, data, coset);
}

/* A lower bound on the moves that take the cube, which has H48's flips, into H. */
int prune_table_value(const PruneTable *prune_table, const Cube *cube);

#endif
