#include "tile/solve/configs.h"

#include "os/clock.h"
#include "run/cluster/message.h"
#include "tile/ida/pdb_beam.h"

/* Enough pieces for a few threads, out of the budget's reserve. */
enum { LEAST_SPLIT_BYTES = 3 << 20 };

bool configs_init(Configs *configs, Resources *resources, const Position *position,
                  const Heuristic *first) {
    *configs = (Configs){.resources = resources,
                         .first = *first,
                         .positions = {position_copy(position), position_reversed(position)}};
    if (catalog_covers(first->shape)) {
        Heuristic entry = catalog_entry(first->shape, first->home, 0);
        if (heuristic_equal(first, &entry)) configs->lookups = 2 * catalog_size(first->shape);
    }
    return configs->positions[0] && configs->positions[1];
}

void configs_release(Configs *configs) {
    for (int i = 0; i < CONFIGS; i++) engine_free(configs->engines[i]);
    split_release(&configs->split);
    free(configs->positions[0]);
    free(configs->positions[1]);
}

static const Position *position_of(const Configs *configs, Config config) {
    return configs->positions[config_reversed(config)];
}

static bool config_exists(const Configs *configs, Config config) {
    return config == 0 || (config < CONFIGS && config_first(config) < configs->lookups &&
                           config_second(config) < configs->lookups);
}

static void add_lookup(Heuristic *heuristic, int lookup) {
    Heuristic entry = catalog_entry(heuristic->shape, heuristic->home, lookup / 2);
    heuristic_add(heuristic, &entry.terms[lookup % 2 % entry.term_count]);
}

Heuristic config_heuristic(const Configs *configs, Config config) {
    if (config == 0) return configs->first;
    Heuristic heuristic = {.shape = configs->first.shape,
                           .home = position_home(position_of(configs, config))};
    add_lookup(&heuristic, config_first(config));
    add_lookup(&heuristic, config_second(config));
    return heuristic;
}

double configs_spare_bytes(const Configs *configs) {
    return resources_spare_bytes(configs->resources) - (double)configs->split.bytes;
}

bool config_prepare(Configs *configs, Config config, int pruning, Watch *watch, Error *error) {
    if (!config_exists(configs, config)) return fail_input(error, "course", "no such course");
    if (configs->engines[config] && configs->prunings[config] == pruning) return true;
    Resources *resources = configs->resources;
    Heuristic heuristic = config_heuristic(configs, config);
    double start = clock_now();
    Engine *engine =
        engine_new(&resources->tables, &heuristic, pruning, resources->portable, watch, error);
    configs->seconds += clock_now() - start;
    if (!engine) return false;
    if (config == configs->split_config) split_release(&configs->split);
    engine_free(configs->engines[config]);
    configs->engines[config] = engine;
    configs->prunings[config] = (uint8_t)pruning;
    return true;
}

bool config_split(Configs *configs, Config config, int bound, size_t pieces) {
    Split *split = &configs->split;
    const Kernel *kernel = configs->engines[config]->kernel;
    if (config != configs->split_config || split->bound > bound) split_release(split);
    configs->split_config = config;
    if (!split->tasks && !split_start(split, kernel, position_of(configs, config), 2)) return false;
    double spare =
        resources_spare_bytes(configs->resources) * 0.9; /* the rest holds the pieces before */
    double capacity = spare > LEAST_SPLIT_BYTES ? spare : LEAST_SPLIT_BYTES;
    while (split->bound < bound && split->frontier.count < pieces &&
           (double)split_deeper_bytes(split) <= capacity)
        if (!split_deepen(split, kernel, &configs->resources->workspaces[0])) break;
    return true;
}

bool configs_follow(Configs *configs, const TaskSet *task_set, Watch *watch, Error *error) {
    for (int i = 0; i < task_set->config_count; i++)
        if (!config_prepare(configs, task_set->configs[i], task_set->pruning, watch, error))
            return false;
    if (task_set->kind != TASK_SET_ITERATION) return true;
    if (!config_split(configs, task_set->configs[0], task_set->split_bound, SIZE_MAX) ||
        configs->split.fingerprint != task_set->fingerprint)
        return fail_memory(error);
    return true;
}

/* The bound is known to hold no solution. */
static SearchStatus trial(const Kernel *kernel, Workspace *workspace, const Position *position,
                          const TaskSet *task_set, Search *search) {
    uint32_t only = 0;
    Frontier root = {.node_size = kernel->node_size, .count = 1, .order = &only};
    Iteration iteration = {.bound = task_set->bound, .starts = &root};
    iteration.stack = workspace_stack(workspace, kernel, task_set->bound);
    root.nodes = iteration.stack ? calloc(1, kernel->node_size) : NULL;
    if (!root.nodes) return SEARCH_NO_MEMORY;
    kernel->root(kernel, position, root.nodes);
    IterationState state = iteration_run(kernel, &iteration, task_set->size, search);
    free(root.nodes);
    return state == ITERATION_PAUSED ? SEARCH_STOPPED : SEARCH_EXHAUSTED;
}

static Report perform(const void *subject, const TaskSet *task_set, size_t task, int worker,
                      Search *search) {
    const Configs *configs = subject;
    Config config = task_set->configs[task_set->kind == TASK_SET_ITERATION ? 0 : task];
    const Kernel *kernel = configs->engines[config]->kernel;
    const Position *position = position_of(configs, config);
    Workspace *workspace = &configs->resources->workspaces[worker];
    search->one_parity = true;
    SearchStatus status = SEARCH_NO_MEMORY;
    switch (task_set->kind) {
    case TASK_SET_TRIAL: status = trial(kernel, workspace, position, task_set, search); break;
    case TASK_SET_BEAM:
        status = pdb_beam_search(kernel, workspace, position, (size_t)task_set->size,
                                 task_set->bound, search);
        break;
    case TASK_SET_ITERATION:
        status = split_search(&configs->split, kernel, workspace, position, task, task_set->bound,
                              task_set->size, search);
        break;
    }
    if (config_reversed(config)) moves_reverse(&search->moves);
    return (Report){status, search->nodes, search->moves};
}

static void describe(const void *subject, const TaskSet *task_set, WireOut *out) {
    const Configs *configs = subject;
    put_task_set(out, configs->positions[0], &configs->first, task_set);
}

TaskOps configs_task_ops(const Configs *configs) {
    return (TaskOps){PUZZLE_BOARD, configs, perform, describe,
                     configs->resources->tables.budget.threads};
}
