#include "os/clock.h"
#include "run/cluster/leader.h"
#include "tile/board/metric.h"
#include "tile/ida/pdb_beam.h"
#include "tile/solve/tile_proof.h"

enum {
    LEAST_BEAM = 64,
    MOST_BEAM = 1 << 18,
    BEAM_NODES_A_LEVEL = 3, /* for each of the width, in the cost of an iteration's */
    MOST_BEAM_MOVES = 255,
    LEAST_PIECES = 1 << 12,
    MOST_PIECES = 1 << 17,
    NODES_A_PIECE = 1 << 14,
    PIECES_A_THREAD = 256,
    SPLIT_SHARE = 8, /* one part in this many of the tables' memory is kept for splits and beams */
};

/* Of the next iteration's expected cost. */
static const double BEAM_SHARE = 0.05;
static const double PRUNING_SHARE = 0.25;

double proof_seconds(const Proof *proof, double nodes) {
    return nodes * SECONDS_A_NODE / proof->total_threads;
}

static bool affords(const Proof *proof, TableCost price, double seconds) {
    double kept = proof->configs->resources->tables.budget.table_bytes / SPLIT_SHARE;
    return price.more <= 0 ||
           (price.seconds <= seconds && price.more <= configs_spare_bytes(proof->configs) - kept &&
            clock_now() + 2 * price.seconds < proof->watch->deadline);
}

bool proof_prepare_within(Proof *proof, Config config, int pruning, double *seconds) {
    Configs *configs = proof->configs;
    Heuristic heuristic = config_heuristic(configs, config);
    TableCost price = configs->engines[config]
                          ? (TableCost){0}
                          : table_set_cost(&configs->resources->tables, &heuristic);
    if (!affords(proof, price, *seconds)) return false;
    *seconds -= price.seconds;
    Error error;
    return config_prepare(configs, config, pruning, proof->watch, &error);
}

static void update(Proof *proof, const TaskPool *pool) {
    proof->search->nodes = proof->nodes_before + pool->nodes;
    if (pool->task_set->kind != TASK_SET_ITERATION) return;
    for (size_t *task = &proof->progress->settled; *task < pool->settled; ++*task)
        metric_keep_shorter(METRIC_STM, &proof->search->moves, &pool->tasks[*task].report.moves);
    proof->progress->nodes = proof->iteration_nodes_before + pool->nodes;
    proof->fraction = (double)pool->finished / (double)pool->task_set->tasks;
}

static bool proceed(void *context, const TaskPool *pool) {
    Proof *proof = context;
    update(proof, pool);
    return proof->search->proceed(proof->search->context);
}

SearchStatus proof_task_set(Proof *proof, const TaskSet *task_set, size_t first, uint64_t *nodes) {
    TaskPool pool;
    if (!task_pool_init(&pool, configs_task_ops(proof->configs), task_set, first))
        return SEARCH_NO_MEMORY;
    pool.proceed = proceed;
    pool.context = proof;
    proof->nodes_before = proof->search->nodes;
    proof->iteration_nodes_before = proof->progress->nodes;
    proof->task_set_start = clock_now();
    proof->first_task = first;
    cluster_share_task_set(proof->cluster, &pool);
    SearchStatus status = task_pool_run(&pool);
    cluster_share_task_set(proof->cluster, NULL);
    update(proof, &pool);
    proof->fraction = -1;
    for (size_t i = first; i < task_set->tasks; i++) {
        Report *report = &pool.tasks[i].report;
        if (nodes) nodes[i] = report->nodes;
        if (pool.tasks[i].done)
            metric_keep_shorter(METRIC_STM, &proof->search->moves, &report->moves);
    }
    task_pool_release(&pool);
    return status;
}

double proof_speed(const Proof *proof) {
    double seconds = clock_now() - proof->task_set_start;
    return seconds > 0 ? (double)(proof->search->nodes - proof->nodes_before) / seconds : 0;
}

/* Tasks are alike in size, once the first few are past. */
double proof_seconds_left(const Proof *proof) {
    if (proof->fraction < 0) return -1;
    double done = proof->fraction - (double)proof->first_task / (double)proof->progress->tasks;
    if (done > 0.2) return (clock_now() - proof->task_set_start) * (1 - proof->fraction) / done;
    double speed = proof_speed(proof);
    return speed > 0 ? proof_expected(proof) * (1 - proof->fraction) / speed : -1;
}

static bool proven(const Proof *proof) {
    const Search *search = proof->search;
    return search->moves.count && search->moves.count <= (size_t)search->lower_bound;
}

/* The best configurations, but for the second, which goes the other way if any does: beams in
 * opposite directions fail for different reasons. */
static void pick_beam_configs(const Proof *proof, TaskSet *task_set) {
    Config *configs = task_set->configs;
    task_set->config_count = proof->total_threads > 2 ? proof->total_threads : 2;
    if (task_set->config_count > proof->ranked) task_set->config_count = proof->ranked;
    memcpy(configs, proof->ranking, sizeof proof->ranking);
    int other = 1;
    while (other < proof->ranked && config_reversed(configs[other]) == config_reversed(configs[0]))
        other++;
    if (other == proof->ranked) return;
    configs[other] = configs[1];
    configs[1] = proof->ranking[other];
}

static SearchStatus run_beams(Proof *proof) {
    const Search *search = proof->search;
    const Kernel *kernel = proof->configs->engines[proof->progress->config]->kernel;
    int most = search->moves.count ? (int)search->moves.count - 2 : MOST_BEAM_MOVES;
    if (most > 2 * search->lower_bound) most = 2 * search->lower_bound;
    if (search->ceiling && most > search->ceiling) most = search->ceiling;
    if (proof->plain || !kernel->rate) return SEARCH_EXHAUSTED;
    TaskSet task_set = {
        .kind = TASK_SET_BEAM, .bound = most, .pruning = pruning_for(proof->configs->first.shape)};
    pick_beam_configs(proof, &task_set);
    task_set.tasks = (size_t)task_set.config_count;

    int at_once =
        task_set.config_count < proof->total_threads ? task_set.config_count : proof->total_threads;
    double by_memory =
        configs_spare_bytes(proof->configs) / at_once / (double)pdb_beam_node_bytes(kernel);
    double width = proof_expected(proof) * BEAM_SHARE /
                   (task_set.config_count * BEAM_NODES_A_LEVEL * (search->lower_bound + 1));
    if (proof->total_threads > task_set.config_count)
        width = width * task_set.config_count / proof->total_threads;
    if (width > by_memory) width = by_memory;
    task_set.size = width < LEAST_BEAM  ? LEAST_BEAM
                    : width > MOST_BEAM ? MOST_BEAM
                                        : (uint64_t)width;
    if (task_set.size < 2 * proof->beam_width) return SEARCH_EXHAUSTED;
    proof->beam_width = (size_t)task_set.size;

    Error error;
    if (!configs_follow(proof->configs, &task_set, proof->watch, &error)) return SEARCH_EXHAUSTED;
    return proof_task_set(proof, &task_set, 0, NULL);
}

static void deepen_pruning(Proof *proof) {
    Configs *configs = proof->configs;
    Shape shape = configs->first.shape;
    if (!catalog_covers(shape) || proof->progress->pruning == DEEP_PRUNING) return;
    TableCost price = table_set_automaton_cost(&configs->resources->tables, shape, DEEP_PRUNING);
    Error error;
    if (affords(proof, price, proof_seconds(proof, proof_expected(proof) * PRUNING_SHARE)) &&
        config_prepare(configs, proof->progress->config, DEEP_PRUNING, proof->watch, &error))
        proof->progress->pruning = DEEP_PRUNING;
}

static size_t pieces_wanted(const Proof *proof) {
    double by_size = proof_expected(proof) / NODES_A_PIECE;
    size_t pieces = by_size < LEAST_PIECES  ? LEAST_PIECES
                    : by_size > MOST_PIECES ? MOST_PIECES
                                            : (size_t)by_size;
    size_t by_threads = (size_t)proof->total_threads * PIECES_A_THREAD;
    return pieces > by_threads ? pieces : by_threads;
}

/* An iteration that has begun keeps its settled tasks only if the same split can be made again. */
static bool split_iteration(Proof *proof) {
    Configs *configs = proof->configs;
    Progress *progress = proof->progress;
    const Split *split = &configs->split;
    if (progress->tasks &&
        config_split(configs, progress->config, progress->split_bound, SIZE_MAX) &&
        split->fingerprint == progress->fingerprint && split->tasks == progress->tasks)
        return true;
    if (!config_split(configs, progress->config, proof->search->lower_bound, pieces_wanted(proof)))
        return false;
    progress->bound = proof->search->lower_bound;
    progress->split_bound = split->bound;
    progress->fingerprint = split->fingerprint;
    progress->tasks = split->tasks;
    progress->settled = 0;
    progress->nodes = 0;
    return true;
}

static TaskSet iteration_task_set(const Proof *proof) {
    const Progress *progress = proof->progress;
    size_t best = proof->search->moves.count;
    int ceiling = proof->search->ceiling;
    bool speculate = (!best || best > (size_t)progress->bound + 2) &&
                     (!ceiling || ceiling >= progress->bound + 2);
    return (TaskSet){.kind = TASK_SET_ITERATION,
                     .bound = progress->bound,
                     .pruning = progress->pruning,
                     .config_count = 1,
                     .configs = {progress->config},
                     .size = speculate,
                     .split_bound = progress->split_bound,
                     .fingerprint = progress->fingerprint,
                     .tasks = progress->tasks};
}

static SearchStatus prepare_config(Proof *proof) {
    Error error;
    if (config_prepare(proof->configs, proof->progress->config, proof->progress->pruning,
                       proof->watch, &error))
        return SEARCH_EXHAUSTED;
    return error.fault == FAULT_STOPPED ? SEARCH_STOPPED : SEARCH_NO_MEMORY;
}

static SearchStatus iterate(Proof *proof) {
    Progress *progress = proof->progress;
    SearchStatus status = prepare_config(proof);
    if (status != SEARCH_EXHAUSTED) return status;
    if (!split_iteration(proof)) return SEARCH_NO_MEMORY;
    TaskSet task_set = iteration_task_set(proof);
    status = proof_task_set(proof, &task_set, progress->settled, NULL);
    if (status != SEARCH_EXHAUSTED) return status;
    proof->search->lower_bound += 2;
    *progress = (Progress){
        .config = progress->config, .pruning = progress->pruning, .last_nodes = progress->nodes};
    return status;
}

/* All that can make the next iteration cheaper. What fails for want of memory is only left out. */
static SearchStatus prepare_iteration(Proof *proof) {
    if (run_beams(proof) == SEARCH_STOPPED) return SEARCH_STOPPED;
    if (proven(proof)) return SEARCH_FOUND;
    if (proof_choose_config(proof) == SEARCH_STOPPED) return SEARCH_STOPPED;
    deepen_pruning(proof);
    return SEARCH_EXHAUSTED;
}

/* A saved configuration or automaton may not be on offer now, or not fit; then the first will do.
 */
static SearchStatus start(Proof *proof) {
    Progress *progress = proof->progress;
    if (progress->bound != proof->search->lower_bound) progress->tasks = 0;
    SearchStatus status = SEARCH_NO_MEMORY;
    if (progress->pruning) status = prepare_config(proof);
    if (status == SEARCH_NO_MEMORY) {
        *progress = (Progress){.pruning = pruning_for(proof->configs->first.shape),
                               .last_nodes = progress->last_nodes};
        status = prepare_config(proof);
    }
    proof->fraction = -1;
    proof->ranking[0] = progress->config;
    proof->ranked = 1;
    return status;
}

SearchStatus proof_run(Proof *proof) {
    SearchStatus status = start(proof);
    while (status == SEARCH_EXHAUSTED && !proven(proof) && !search_past_ceiling(proof->search)) {
        if (!proof->progress->tasks) status = prepare_iteration(proof);
        if (status == SEARCH_EXHAUSTED) status = iterate(proof);
    }
    return proven(proof) ? SEARCH_FOUND : status;
}
