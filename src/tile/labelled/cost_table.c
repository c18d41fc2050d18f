#include "tile/labelled/cost_table.h"

#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "tile/labelled/cost_build.h"

static const double SECONDS_AN_ENTRY = 70e-9, SECONDS_A_TABLE = 1e-3;

typedef struct {
    Table table;                  /* first, as the content is read as that */
    const Projection *projection; /* only while it is fetched */
} Content;

static const Projection *projection_of(const TableSpec *spec) {
    const Projection *projection = NULL;
    memcpy((void *)&projection, spec->key, sizeof(const Projection *));
    return projection;
}

static BuildCost cost_of(const TableSet *tables, const TableSpec *spec, bool cached) {
    const Projection *projection = projection_of(spec);
    double bytes = (double)projection_entries(projection) + COST_TABLE_HEAD;
    BuildCost cost = {bytes * LOAD_SECONDS_A_BYTE + SECONDS_A_TABLE / 16, bytes, bytes};
    if (cached) return cost;
    double seconds = bytes * SECONDS_AN_ENTRY * (projection->metric == METRIC_MTM ? 3 : 1);
    cost.seconds += SECONDS_A_TABLE + seconds / tables->budget.threads;
    cost.peak += costs_bytes(projection);
    return cost;
}

static bool open_table(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                       Monitor *monitor, Error *error) {
    Content *content = loaded->content = calloc(1, sizeof *content);
    if (!content) return fail_memory(error);
    content->projection = projection_of(spec);
    loaded->table = &content->table;
    memcpy(loaded->table->name, spec->name, sizeof spec->name);
    loaded->table->bytes = (size_t)projection_entries(content->projection) + COST_TABLE_HEAD;
    if (!table_set_fill(tables, loaded, cost_of(tables, spec, false), monitor, error)) return false;
    loaded->table->unit = cost_table_unit(loaded->table);
    return true;
}

/* An entry that no moves reach gets the highest cost of any. It is never read, unless it only costs
 * more than could be counted. */
static void narrow(Table *table, const uint16_t *costs, size_t entries) {
    unsigned highest = 0;
    for (size_t i = 0; i < entries; i++)
        highest = costs[i] / 2U > highest && costs[i] / 2 < MOST_COST ? costs[i] / 2U : highest;
    unsigned unit = highest / MAX_LEVELS + 1;
    table->data[0] = (uint8_t)unit;
    table->data[1] = (uint8_t)(unit >> 8);
    uint32_t reciprocal = (1U << 23) / unit + 1; /* exact for costs below 2^15 and units to 2^7 */
    uint8_t *out = table->data + COST_TABLE_HEAD;
    for (size_t i = 0; i < entries; i++) {
        unsigned cost = costs[i] / 2U;
        out[i] = (uint8_t)((uint64_t)(cost < highest ? cost : highest) * reciprocal >> 23);
        table->histogram[out[i]] += cost <= highest;
    }
    table->levels = (int)(highest / unit + 1);
}

static bool build_table(void *content, int threads, Table *table, Monitor *monitor, Error *error) {
    const Projection *projection = ((const Content *)content)->projection;
    uint16_t *costs = costs_find(projection, threads, monitor, error);
    if (!costs) return false;
    size_t entries = (size_t)projection_entries(projection);
    table->data = pages_alloc(table->bytes);
    if (table->data) narrow(table, costs, entries);
    pages_free(costs, entries * sizeof *costs);
    return table->data || fail_memory(error);
}

static void free_table(void *content) {
    const Content *self = content;
    if (self) pages_free(self->table.data, self->table.bytes);
    free(content);
}

TableSpec cost_table_spec(const Projection *projection) {
    static const TableKind kind = {cost_of, open_table, build_table, free_table};
    TableSpec spec = {.kind = &kind};
    memcpy(spec.name, projection->name, sizeof spec.name);
    memcpy(spec.key, (const void *)&projection, sizeof(const Projection *));
    return spec;
}
