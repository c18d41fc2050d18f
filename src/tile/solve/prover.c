#include "tile/solve/prover.h"

#include <stdlib.h>

#include "os/clock.h"

enum {
    LEAST_SPLIT_BYTES = 3 << 20, /* enough for a few threads, out of the budget's reserve */
    SPLIT_SHARE = 8, /* one part in this many of the tables' memory is kept for splits and beams */
};

Prover *prover_new(Resources *resources, const Position *position, bool one_parity,
                   const Heuristic *first) {
    Prover *prover = malloc(sizeof *prover);
    if (!prover) return NULL;
    *prover =
        (Prover){resources, *first,
                 .positions = {position_copy(position), position_reversed(position)}, one_parity};
    if (catalog_covers(first->shape)) {
        Heuristic entry = catalog_entry(first->shape, first->home, 0);
        if (heuristic_equal(first, &entry)) prover->lookups = 2 * catalog_size(first->shape);
    }
    if (prover->positions[0] && prover->positions[1]) return prover;
    prover_free(prover);
    return NULL;
}

void prover_free(void *prover) {
    Prover *self = prover;
    if (!self) return;
    for (int i = 0; i < CONFIGS; i++) engine_free(self->engines[i]);
    split_release(&self->split);
    free(self->positions[0]);
    free(self->positions[1]);
    free(self);
}

static bool config_exists(const Prover *prover, Config config) {
    return config == 0 || (config < CONFIGS && config_first(config) < prover->lookups &&
                           config_second(config) < prover->lookups);
}

static void add_lookup(Heuristic *heuristic, int lookup) {
    Heuristic entry = catalog_entry(heuristic->shape, heuristic->home, lookup / 2);
    heuristic_add(heuristic, &entry.terms[lookup % 2 % entry.term_count]);
}

static Heuristic config_heuristic(const Prover *prover, Config config) {
    if (config == 0) return prover->first;
    Heuristic heuristic = {.shape = prover->first.shape,
                           .home = position_home(prover_position(prover, config))};
    add_lookup(&heuristic, config_first(config));
    add_lookup(&heuristic, config_second(config));
    return heuristic;
}

double prover_spare_bytes(const Prover *prover) {
    return resources_spare_bytes(prover->resources) - (double)prover->split.bytes;
}

TableCost prover_cost(const Prover *prover, Config config) {
    if (prover->engines[config]) return (TableCost){0};
    Heuristic heuristic = config_heuristic(prover, config);
    return heuristic_cost(&prover->resources->tables, &heuristic);
}

bool prover_affords(const Prover *prover, TableCost cost, double seconds, const Monitor *monitor) {
    double kept = prover->resources->tables.budget.table_bytes / SPLIT_SHARE;
    return cost.more <= 0 ||
           (cost.seconds <= seconds && cost.more <= prover_spare_bytes(prover) - kept &&
            clock_now() + 2 * cost.seconds < monitor->deadline);
}

bool prover_load(Prover *prover, Config config, int pruning, Monitor *monitor, Error *error) {
    if (!config_exists(prover, config) || pruning > MAX_AUTOMATON_DEPTH)
        return fail_input(error, "checkpoint", "there is no such configuration");
    if (prover->engines[config] && prover->prunings[config] == pruning) return true;
    Resources *resources = prover->resources;
    Heuristic heuristic = config_heuristic(prover, config);
    double start = clock_now();
    Engine *engine =
        engine_new(&resources->tables, &heuristic, pruning, resources->portable, monitor, error);
    resources->setup_seconds += clock_now() - start;
    if (!engine) return false;
    if (config == prover->split_config) split_release(&prover->split);
    engine_free(prover->engines[config]);
    prover->engines[config] = engine;
    prover->prunings[config] = (uint8_t)pruning;
    return true;
}

bool prover_load_tasks(Prover *prover, Monitor *monitor) {
    Error error;
    for (int i = 0; i < prover->tasks.config_count; i++)
        if (!prover_load(prover, prover->tasks.configs[i], prover->tasks.pruning, monitor, &error))
            return false;
    return true;
}

bool prover_split(Prover *prover, Config config, int bound, size_t nodes) {
    Split *split = &prover->split;
    const Kernel *kernel = prover->engines[config]->kernel;
    if (config != prover->split_config || split->bound > bound) split_release(split);
    prover->split_config = config;
    if (!split->tasks &&
        !split_start(split, kernel, prover_position(prover, config), prover->one_parity ? 2 : 1))
        return false;
    double spare =
        resources_spare_bytes(prover->resources) * 0.9; /* the rest holds the frontier before */
    double capacity = spare > LEAST_SPLIT_BYTES ? spare : LEAST_SPLIT_BYTES;
    while (split->bound < bound && split->frontier.count < nodes &&
           (double)split_deeper_bytes(split) <= capacity)
        if (!split_deepen(split, kernel, &prover->resources->workspaces[0])) break;
    return true;
}
