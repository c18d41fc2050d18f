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
    double build_seconds, effort;
} TIERS[PRUNE_TABLE_TIERS] = {
    {"cube-flips-0", FLIPS_NONE, 0, GODS_NUMBER, 0.5, 1},
    {"cube-flips-4-base-7", FLIPS_MIDDLE, 4, 7, 5, 0.05},
    {"cube-flips-8-base-8", FLIPS_OUTER, 8, 8, 35, 0.004},
    {"cube-flips-12-base-9", FLIPS_ALL, 11, 9, 260, 0.0005},
};

static uint64_t table_bytes(int tier) {
    return ROW_MIN_BYTES +
           (TIERS[tier].flip_bits ? (uint64_t)PRUNE_TABLE_ROWS << TIERS[tier].flip_bits >> 2 : 0);
}

PruneTableFacts prune_table_facts(int tier) {
    return (PruneTableFacts){TIERS[tier].name, (double)(table_bytes(tier) + sizeof(PruneTable)),
                             TIERS[tier].build_seconds, TIERS[tier].effort};
}

PruneTable *prune_table_new(int tier, bool portable) {
    PruneTable *prune_table =
        table_bytes(tier) < SIZE_MAX / 4 ? pages_alloc(sizeof *prune_table) : NULL;
    if (!prune_table) return NULL;
    prune_table->flips = TIERS[tier].flips;
    prune_table->flip_bits = TIERS[tier].flip_bits;
    prune_table->base = TIERS[tier].base;
    prune_table->vector = !portable && machine_has_fast_bmi2() && machine_has_avx2();
    prune_table->table.bytes = (size_t)table_bytes(tier);
    snprintf(prune_table->table.name, sizeof prune_table->table.name, "%s", TIERS[tier].name);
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
