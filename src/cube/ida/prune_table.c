#include "cube/ida/prune_table.h"

#include <stdio.h>

#include "cube/ida/prune_table_index.h"
#include "os/machine.h"
#include "os/memory.h"

/* Each base leaves a few entries in a hundred at 0. */
static const struct {
    const char *name;
    Flips flips;
    int flip_bits, base;
    double build_seconds, node_share;
} SIZES[PRUNE_TABLE_SIZES] = {
    {"cube-flips-0", FLIPS_NONE, 0, GODS_NUMBER, 0.5, 1},
    {"cube-flips-4-base-7", FLIPS_MIDDLE, 4, 7, 5, 0.05},
    {"cube-flips-8-base-8", FLIPS_OUTER, 8, 8, 35, 0.004},
    {"cube-flips-12-base-9", FLIPS_ALL, 11, 9, 260, 0.0005},
};

static uint64_t table_bytes(int size) {
    return ROW_MIN_BYTES +
           (SIZES[size].flip_bits ? (uint64_t)PRUNE_TABLE_ROWS << SIZES[size].flip_bits >> 2 : 0);
}

PruneTableFacts prune_table_facts(int size) {
    return (PruneTableFacts){SIZES[size].name, (double)(table_bytes(size) + sizeof(PruneTable)),
                             SIZES[size].build_seconds, SIZES[size].node_share};
}

PruneTable *prune_table_new(int size, bool portable) {
    PruneTable *prune_table =
        table_bytes(size) < SIZE_MAX / 4 ? pages_alloc(sizeof *prune_table) : NULL;
    if (!prune_table) return NULL;
    prune_table->flips = SIZES[size].flips;
    prune_table->flip_bits = SIZES[size].flip_bits;
    prune_table->base = SIZES[size].base;
    prune_table->vector = !portable && machine_has_fast_bmi2() && machine_has_avx2();
    prune_table->table.bytes = (size_t)table_bytes(size);
    snprintf(prune_table->table.name, sizeof prune_table->table.name, "%s", SIZES[size].name);
    prune_table_index_init(prune_table);
    return prune_table;
}

void prune_table_free(PruneTable *prune_table) {
    if (prune_table) pages_free(prune_table->table.data, prune_table->table.bytes);
    pages_free(prune_table, sizeof *prune_table);
}

Table *prune_table_data(PruneTable *prune_table) {
    return &prune_table->table;
}
