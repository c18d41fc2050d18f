#include "puzzle/solve/puzzle_policy.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <inttypes.h>

#include "os/machine.h"
#include "os/memory.h"

enum { FIRST_BYTES = 256 << 10, FIXED_BYTES = 4 << 20 };

/* ---- A level as a kind of table ---- */

typedef struct {
    const PuzzlePolicy *policy;
    double bytes;
} Key;

typedef struct {
    PuzzleTables tables;
    Key key; /* its policy may be gone, once it is built */
} Content;

static Key key_of(const TableSpec *spec) {
    Key key;
    memcpy(&key, spec->key, sizeof key);
    return key;
}

static BuildCost cost_tables(const TableSet *tables, const TableSpec *spec, bool cached) {
    Key key = key_of(spec);
    double building = puzzle_tables_seconds(key.policy->puzzle, key.bytes) / tables->budget.threads;
    return (BuildCost){key.bytes * LOAD_SECONDS_A_BYTE + (cached ? 0 : building), key.bytes,
                       key.bytes};
}

static bool open_tables(TableSet *tables, LoadedTable *loaded, const TableSpec *spec,
                        Monitor *monitor, Error *error) {
    Content *content = loaded->content = calloc(1, sizeof *content);
    if (!content) return fail_memory(error);
    content->key = key_of(spec);
    loaded->table = &content->tables.table;
    memcpy(loaded->table->name, spec->name, sizeof spec->name);
    BuildCost cost = cost_tables(tables, spec, false);
    if (!table_set_fill(tables, loaded, cost, monitor, error)) return false;
    if (puzzle_tables_open(&content->tables, content->key.policy->puzzle)) return true;
    tables->bytes -= cost.held;
    return fail_io(error, "%s is not laid out as this puzzle's table", spec->name);
}

static bool build_tables(void *content, int threads, Table *table, Monitor *monitor, Error *error) {
    Key key = ((const Content *)content)->key;
    return puzzle_tables_build(table, key.policy->sequences, key.bytes,
                               &(Builder){threads, key.policy->vector, monitor, error});
}

static void free_tables(void *content) {
    const Content *self = content;
    if (self) pages_free(self->tables.table.data, self->tables.table.bytes);
    free(content);
}

void puzzle_table_name(char name[TABLE_NAME_SIZE], const PuzzlePolicy *policy, double bytes) {
    snprintf(name, TABLE_NAME_SIZE, "puzzle-%016" PRIx64 "%016" PRIx64 "-%.0fk",
             policy->hash.words[0], policy->hash.words[1], bytes / 1024);
}

static TableSpec spec_of(const PuzzlePolicy *policy, int level) {
    static const TableKind kind = {cost_tables, open_tables, build_tables, free_tables};
    TableSpec spec = {.kind = &kind};
    Key key = {policy, policy->level_bytes[level]};
    memcpy(spec.key, &key, sizeof key);
    puzzle_table_name(spec.name, policy, key.bytes);
    return spec;
}

/* ---- The policy ---- */

/* Breakpoints leave a search few nodes near the goal, and that is where tables prune. */
static bool reaches_far_enough(const PuzzlePolicy *policy, double bytes) {
    const Breakpoints *breakpoints = policy->breakpoints;
    if (!breakpoints) return true;
    int depth = breakpoints->pair_count / breakpoints->most * 2 / 5;
    return policy->sequences->counts[depth < MAX_SEQUENCE ? depth : MAX_SEQUENCE] <= 8 * bytes;
}

/* A level with less room to spare than this would know no more than level 0. */
static bool has_room(const PuzzlePolicy *policy, double bytes) {
    return bytes - puzzle_tables_fixed_bytes(policy->puzzle) >= FIRST_BYTES / 2.0;
}

static bool is_of_use(const PuzzlePolicy *policy, double bytes) {
    return has_room(policy, bytes) && reaches_far_enough(policy, bytes);
}

/* No level is marked as cached: a small one is worth having on the way to a large one. */
static double price(TablePolicy *policy, const TableSet *tables, int level) {
    const PuzzlePolicy *self = (const PuzzlePolicy *)policy;
    double bytes = self->level_bytes[level];
    if (!is_of_use(self, bytes)) return INFINITY;
    TableSpec spec = spec_of(self, level);
    TableCost cost = table_set_cost(tables, &spec, 1);
    return cost.alone <= tables->budget.table_bytes ? cost.seconds : INFINITY;
}

static bool load_least(PuzzlePolicy *policy, Monitor *monitor, Error *error) {
    PuzzleTables *least = &policy->least;
    if (!least->table.data && !puzzle_tables_build(&least->table, policy->sequences, 0,
                                                   &(Builder){1, policy->vector, monitor, error}))
        return false;
    puzzle_tables_open(least, policy->puzzle);
    policy->tables = least;
    return true;
}

static bool load(TablePolicy *base, Resources *resources, int level, Monitor *monitor,
                 Error *error) {
    PuzzlePolicy *policy = (PuzzlePolicy *)base;
    if (policy->level_bytes[level] > 0) {
        TableSpec spec = spec_of(policy, level);
        if (!resources_make_room(resources, table_set_cost(&resources->tables, &spec, 1), 0, error))
            return false;
        const LoadedTable *loaded = table_set_fetch(&resources->tables, spec, monitor, error);
        if (!loaded) return false;
        policy->tables = &((const Content *)loaded->content)->tables;
    } else if (!load_least(policy, monitor, error)) {
        return false;
    }
    base->splits = true;
    return true;
}

static void unload(TablePolicy *policy) {
    ((PuzzlePolicy *)policy)->tables = NULL;
}

static void release(TablePolicy *base) {
    PuzzlePolicy *policy = (PuzzlePolicy *)base;
    pages_free(policy->least.table.data, policy->least.table.bytes);
    breakpoints_free(policy->breakpoints);
    free(policy->sequences);
    puzzle_free(policy->puzzle);
}

static const PolicyKind KIND = {price, load, unload, NULL, PUZZLE_SECONDS_A_NODE, release};

/* The last level is a whole number of steps, so that budgets which differ a little share it. */
static void set_levels(PuzzlePolicy *policy, double budget) {
    int count = 1;
    double bytes = FIRST_BYTES;
    while (bytes <= budget && count < MAX_POLICY_LEVELS - 1) {
        policy->level_bytes[count++] = bytes;
        bytes *= LEVEL_GROWTH;
    }
    double step = bytes / LEVEL_GROWTH / 8;
    double last = budget < bytes ? (double)(int64_t)(budget / step) * step : bytes;
    if (count > 1 && last > policy->level_bytes[count - 1] + step)
        policy->level_bytes[count++] = last;
    policy->base.level_count = count;
}

static void fix_level(PuzzlePolicy *policy) {
    policy->level_bytes[0] = is_of_use(policy, FIXED_BYTES) ? FIXED_BYTES : 0;
    policy->base.level_count = 1;
    policy->base.named = true;
}

static Puzzle *copy_of(const Puzzle *puzzle) {
    WireOut out = {0};
    put_puzzle(&out, puzzle);
    Puzzle *copy = out.failed ? NULL : get_puzzle(&(WireIn){out.bytes, .left = out.size});
    free(out.bytes);
    return copy;
}

static PuzzlePolicy *policy_new(Resources *resources, const Puzzle *puzzle, PuzzleHash hash,
                                Levels levels) {
    PuzzlePolicy *policy = calloc(1, sizeof *policy);
    if (!policy) return NULL;
    policy->base.kind = &KIND;
    policy->puzzle = copy_of(puzzle);
    policy->sequences = policy->puzzle ? sequences_new(policy->puzzle) : NULL;
    if (!policy->sequences || !breakpoints_find(policy->puzzle, &policy->breakpoints)) {
        table_policy_free(&policy->base);
        return NULL;
    }
    policy->hash = hash;
    policy->vector = !resources->portable && machine_has_avx2() && machine_has_fast_bmi2();
    if (levels == FIXED_LEVEL)
        fix_level(policy);
    else
        set_levels(policy, resources->tables.budget.table_bytes);
    table_policy_price(&policy->base, &resources->tables);
    resources_add(resources, &policy->base);
    return policy;
}

PuzzlePolicy *puzzle_policy_for(Resources *resources, const Puzzle *puzzle, PuzzleHash hash,
                                Levels levels) {
    for (TablePolicy *base = resources->policies; base; base = base->next) {
        PuzzlePolicy *policy = (PuzzlePolicy *)base;
        if (base->kind == &KIND && base->named == (levels == FIXED_LEVEL) &&
            memcmp(&policy->hash, &hash, sizeof hash) == 0)
            return policy;
    }
    return policy_new(resources, puzzle, hash, levels);
}
