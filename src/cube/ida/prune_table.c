#include "cube/ida/prune_table.h"

#include <stdio.h>

#include "os/machine.h"
#include "os/memory.h"

/* Each base leaves some two fifths of the entries or more at the two greatest excesses. The
 * comments give Tronto's names for the tables with as many entries. */
static const struct {
    PruneTableShape shape;
    double build_seconds, nodes;
} SIZES[PRUNE_TABLE_SIZES] = {
    {{5, 6, 16}, 0.25, 1.7e9},    {{32, 7, 19}, 1, 2.5e8},  /* h0 */
    {{64, 7, 19}, 1.1, 1.5e8},                              /* h1 */
    {{320, 8, 23}, 9, 2.4e7},     {{1024, 8, 23}, 12, 9e6}, /* h5 */
    {{2048, 9, 26}, 105, 4.5e6},                            /* h6 */
    {{4096, 9, 26}, 110, 2e6},                              /* h7 */
    {{8192, 9, 26}, 120, 1e6},                              /* h8 */
    {{16384, 9, 26}, 140, 5e5},                             /* h9 */
    {{32768, 10, 30}, 2000, 2e5},                           /* h10 */
    {{65536, 10, 30}, 2400, 1e5},                           /* h11 */
};

/* Building, by the base: the maps and the layers, and the keys that a thread sorts. */
static const double BUILD_BYTES[] = {[6] = 7e6, [7] = 10e6, [8] = 36e6, [9] = 360e6, [10] = 360e6};
static const double THREAD_BYTES[] = {[6] = 0.1e6, [7] = 0.1e6, [8] = 0.5e6, [9] = 4e6, [10] = 4e6};

static uint64_t table_bytes(PruneTableShape shape) {
    return entry_bytes(shape) + ((uint64_t)1 << shape.near_bits) / 2;
}

PruneTableFacts prune_table_facts(int size) {
    PruneTableShape shape = SIZES[size].shape;
    PruneTableFacts facts = {"",
                             (double)(table_bytes(shape) + sizeof(PruneTable)),
                             BUILD_BYTES[shape.base],
                             THREAD_BYTES[shape.base],
                             SIZES[size].build_seconds,
                             SIZES[size].nodes};
    snprintf(facts.name, sizeof facts.name, "cube-h48-%u-base-%d", (unsigned)shape.density,
             shape.base);
    return facts;
}

PruneTable *prune_table_new(int size, bool portable) {
    PruneTableShape shape = SIZES[size].shape;
    PruneTable *prune_table =
        table_bytes(shape) < SIZE_MAX / 4 ? pages_alloc(sizeof *prune_table) : NULL;
    if (!prune_table) return NULL;
    h48_init(&prune_table->h48);
    prune_table->shape = shape;
    prune_table->vector = !portable && machine_has_fast_bmi2() && machine_has_avx2();
    prune_table->table.bytes = (size_t)table_bytes(shape);
    snprintf(prune_table->table.name, sizeof prune_table->table.name, "%s",
             prune_table_facts(size).name);
    return prune_table;
}

void prune_table_free(PruneTable *prune_table) {
    if (prune_table) pages_free(prune_table->table.data, prune_table->table.bytes);
    pages_free(prune_table, sizeof *prune_table);
}

int prune_table_value(const PruneTable *prune_table, const Cube *cube) {
    return coset_value(prune_table->shape, prune_table->table.data,
                       h48_coset(&prune_table->h48, cube));
}
