#include "tile/solve/tile_proof.h"

#include <stdlib.h>
#include <string.h>

#include "tile/ida/pdb_beam.h"
#include "tile/solve/tile_job.h"
#include "tile/solve/trials.h"

enum {
    LEAST_BEAM = 64,
    MOST_BEAM = 1 << 18,
    BEAM_NODES_A_LEVEL = 3, /* for each of the width, in the cost of an iteration's */
    MOST_BEAM_MOVES = 255,
    LEAST_FRONTIER = 1 << 12,
    MOST_FRONTIER = 1 << 17,
    SUBTREE_NODES = 1 << 14, /* below each node of a split's frontier */
    FRONTIER_A_THREAD = 256,
};

/* Of the next iteration's expected cost. */
static const double BEAM_SHARE = 0.05;
static const double PRUNING_SHARE = 0.25;

static SearchStatus load_config(Proof *proof) {
    const ProofState *progress = &proof->job->proof_state;
    Error error;
    if (prover_load(proof->prover, (Config)progress->config, progress->pruning, proof->monitor,
                    &error))
        return PROOF_GOES_ON;
    return error.fault == FAULT_STOPPED ? SEARCH_STOPPED : SEARCH_NO_MEMORY;
}

/* A saved configuration or automaton may not be on offer now, or not fit; then the first will do.
 */
SearchStatus tile_proof_begin(Proof *proof) {
    Job *job = proof->job;
    ProofState *progress = &job->proof_state;
    int level = job->policy->level;
    Position *position = tile_job_position(job);
    Prover *prover = proof->prover =
        position ? prover_new(proof->resources, position, job->search.one_parity,
                              &tile_job_policy(job)->levels[level])
                 : NULL;
    free(position);
    if (!prover) return SEARCH_NO_MEMORY;
    Search *search = &job->search;
    search->lower_bound =
        position_round_up(prover->positions[0], search->lower_bound, search_step(search));

    if (progress->level != level) *progress = (ProofState){0};
    SearchStatus status = progress->pruning ? load_config(proof) : SEARCH_NO_MEMORY;
    if (status == SEARCH_NO_MEMORY) {
        *progress = (ProofState){level, .pruning = pruning_for(prover->first.shape),
                                 .last_nodes = progress->last_nodes};
        status = load_config(proof);
    }
    prover->ranking[prover->ranked++] = (Config)progress->config;
    return status;
}

/* ---- Before an iteration ---- */

/* The best configurations, but for the second, which goes the other way if any does: beams in
 * opposite directions fail for different reasons. */
static void pick_beam_configs(const Prover *prover, int threads, TaskPlan *tasks) {
    Config *configs = tasks->configs;
    tasks->config_count = threads > 2 ? threads : 2;
    if (tasks->config_count > prover->ranked) tasks->config_count = prover->ranked;
    memcpy(configs, prover->ranking, sizeof prover->ranking);
    int other = 1;
    while (other < prover->ranked && config_reversed(configs[other]) == config_reversed(configs[0]))
        other++;
    if (other == prover->ranked) return;
    configs[other] = configs[1];
    configs[1] = prover->ranking[other];
}

static uint64_t beam_width(const Proof *proof, const Kernel *kernel, int beams) {
    int at_once = beams < proof->cpu_threads ? beams : proof->cpu_threads;
    double by_memory =
        prover_spare_bytes(proof->prover) / at_once / (double)pdb_beam_node_bytes(kernel);
    double width = expected_nodes(proof) * BEAM_SHARE /
                   (beams * BEAM_NODES_A_LEVEL * (proof->job->search.lower_bound + 1));
    width = width * at_once / proof->threads;
    if (width > by_memory) width = by_memory;
    return width < LEAST_BEAM ? LEAST_BEAM : width > MOST_BEAM ? MOST_BEAM : (uint64_t)width;
}

static SearchStatus run_beams(Proof *proof) {
    Prover *prover = proof->prover;
    const Search *search = &proof->job->search;
    const Kernel *kernel = prover->engines[proof->job->proof_state.config]->kernel;
    if (!kernel->rate) return PROOF_GOES_ON;
    int most = search->best.count ? (int)search->best.count - search_step(search) : MOST_BEAM_MOVES;
    if (most > 2 * search->lower_bound) most = 2 * search->lower_bound;
    if (search->ceiling && most > search->ceiling) most = search->ceiling;

    TaskPlan *tasks = &prover->tasks;
    *tasks = (TaskPlan){TASKS_BEAM, most, .pruning = pruning_for(prover->first.shape)};
    pick_beam_configs(prover, proof->cpu_threads, tasks);
    tasks->size = beam_width(proof, kernel, tasks->config_count);
    if (tasks->size < 2 * prover->beam_width) return PROOF_GOES_ON;
    prover->beam_width = tasks->size;
    if (!prover_load_tasks(prover, proof->monitor)) return PROOF_GOES_ON;
    return proof_run_tasks(proof, (TaskSet){.tasks = (size_t)tasks->config_count}, NULL);
}

static void deepen_pruning(Proof *proof) {
    Prover *prover = proof->prover;
    ProofState *progress = &proof->job->proof_state;
    Shape shape = prover->first.shape;
    if (!catalog_covers(shape) || progress->pruning == DEEP_PRUNING) return;
    TableCost cost = automaton_cost(&proof->resources->tables, shape, DEEP_PRUNING);
    double seconds = proof_seconds(proof, expected_nodes(proof) * PRUNING_SHARE);
    Error error;
    if (prover_affords(prover, cost, seconds, proof->monitor) &&
        prover_load(prover, (Config)progress->config, DEEP_PRUNING, proof->monitor, &error))
        progress->pruning = DEEP_PRUNING;
}

/* What fails for want of memory is only left out. */
SearchStatus tile_proof_prepare(Proof *proof) {
    const Job *job = proof->job;
    if (job->proof_state.tasks) return PROOF_GOES_ON;
    if (tile_job(job)->method->supports & WITH_IMPROVING && !job->policy->named) {
        if (run_beams(proof) == SEARCH_STOPPED) return SEARCH_STOPPED;
        if (job_is_proven(job)) return SEARCH_FOUND;
        if (trials_run(proof) == SEARCH_STOPPED) return SEARCH_STOPPED;
    }
    deepen_pruning(proof);
    return PROOF_GOES_ON;
}

/* ---- The iteration ---- */

/* A device shares its range out by itself, so what it does needs no finer split. */
static size_t frontier_wanted(const Proof *proof) {
    double by_size = expected_nodes(proof) / SUBTREE_NODES * proof->cpu_threads / proof->threads;
    size_t nodes = by_size < LEAST_FRONTIER  ? LEAST_FRONTIER
                   : by_size > MOST_FRONTIER ? MOST_FRONTIER
                                             : (size_t)by_size;
    size_t by_threads = (size_t)proof->cpu_threads * FRONTIER_A_THREAD;
    return nodes > by_threads ? nodes : by_threads;
}

static bool splits_as_before(Prover *prover, const ProofState *progress) {
    return progress->tasks &&
           prover_split(prover, (Config)progress->config, progress->split_bound, SIZE_MAX) &&
           prover->split.fingerprint == progress->fingerprint &&
           prover->split.tasks == progress->tasks;
}

/* Tasks look ahead to the next iteration only if a solution of its length would be of use. */
SearchStatus tile_proof_split(Proof *proof, TaskSet *task_set) {
    Prover *prover = proof->prover;
    const Search *search = &proof->job->search;
    const ProofState *progress = &proof->job->proof_state;
    Config config = (Config)progress->config;
    SearchStatus status = load_config(proof);
    if (status != PROOF_GOES_ON) return status;
    if (!splits_as_before(prover, progress) &&
        !prover_split(prover, config, search->lower_bound, frontier_wanted(proof)))
        return SEARCH_NO_MEMORY;

    int next = search->lower_bound + search_step(search);
    bool speculate = (!search->best.count || search->best.count > (size_t)next) &&
                     (!search->ceiling || search->ceiling >= next);
    prover->tasks =
        (TaskPlan){TASKS_ITERATION, search->lower_bound, progress->pruning, 1, {config}, speculate};
    *task_set = (TaskSet){prover->split.tasks, expected_nodes(proof),
                          .split_bound = prover->split.bound, prover->split.fingerprint};
    return PROOF_GOES_ON;
}
