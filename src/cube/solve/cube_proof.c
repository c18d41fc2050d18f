#include "cube/solve/cube_proof.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "cube/ida/half_turn_runs.h"

enum {
    TELLING_NODES = 2000, /* a smaller iteration says little of the next */
    RUNS_NODES = 3000000, /* a smaller one is over before a search for runs has paid */
    EDGE_FLIPS = 2,
    CORNER_TWISTS = 3,
};

/* Of the next iteration's cost, for the two-phase search. That starts afresh each time, so a slice
 * is of use only if it is much longer than the last. */
static const double SLICE_SHARE = 0.06, SLICE_GROWTH = 4;

/* For the two-phase search: before the first pruning table is built, which may take all the time
 * left; and when there is neither a table nor a limit. */
static const double HEAD_START_SECONDS = 0.15, NO_TABLE_SECONDS = 1;

/* What a forecast adds, to be on the safe side. */
static const double MARGIN = 1.25;

/* ---- Forecasts ---- */

/* Level 0 stands for the table that will be fetched first. */
static double usual_nodes(int level, int bound) {
    double nodes = prune_table_facts(level ? level - 1 : 0).nodes;
    for (int i = USUAL_BOUND; i < bound; i++) nodes *= CUBE_GROWTH;
    for (int i = USUAL_BOUND; i > bound; i--) nodes /= CUBE_GROWTH;
    return nodes;
}

static double next_nodes(const Job *job) {
    return cube_job(job)->node_ratio * usual_nodes(job->policy->level, job->search.lower_bound);
}

double cube_proof_seconds(const Job *job, int level, size_t length, int threads) {
    const ProofState *progress = &job->proof_state;
    double left = progress->tasks ? 1 - (double)progress->settled / (double)progress->tasks : 1;
    double nodes = 0;
    for (int bound = job->search.lower_bound; bound < (int)length && bound <= GODS_NUMBER; bound++)
        nodes += (bound == job->search.lower_bound ? left : 1) * usual_nodes(level, bound);
    return cube_job(job)->node_ratio * nodes * CUBE_SECONDS_A_NODE / threads;
}

double cube_proof_forecast(const Job *job, size_t length, int threads) {
    const TablePolicy *policy = job->policy;
    double least = DBL_MAX;
    for (int level = policy->level ? policy->level : 1; level < policy->level_count; level++) {
        double price = level == policy->level ? 0 : policy->prices[level];
        double seconds = MARGIN * (price + cube_proof_seconds(job, level, length, threads));
        if (seconds < least) least = seconds;
    }
    return least;
}

/* ---- Before an iteration ---- */

SearchStatus cube_proof_begin(Proof *proof) {
    CubeProver *prover = proof->prover = malloc(sizeof *prover);
    if (prover)
        *prover =
            (CubeProver){cube_root(cube_job_cube(proof->job)), cube_job_policy(proof->job), 0};
    return prover ? PROOF_GOES_ON : SEARCH_NO_MEMORY;
}

static void learn_node_ratio(Job *job) {
    double nodes = (double)job->proof_state.last_nodes;
    if (nodes >= TELLING_NODES)
        cube_job(job)->node_ratio =
            nodes / usual_nodes(job->policy->level, job->search.lower_bound - 1);
    job->proof_state.last_nodes = 0;
}

/* The quickest to get, of the smallest and any that is cached. Without a table little can be
 * proven, so it may take all the time left. */
static int first_level(const TablePolicy *policy, double seconds) {
    int best = 0;
    for (int level = 1; level < policy->level_count; level++) {
        if ((level > 1 && !policy->cached[level]) || policy->prices[level] >= seconds) continue;
        best = level;
        seconds = policy->prices[level];
    }
    return best;
}

/* The iteration that is about to be run counts toward a table, as far as it will get. */
static int level_due(const Proof *proof, bool seeks_proof, double next) {
    const Job *job = proof->job;
    double allowance = schedule_allowance(&job->schedule);
    if (!seeks_proof && next > allowance) next = allowance;
    bool more = seeks_proof && job_length(job) > (size_t)job->search.lower_bound + 1;
    TimeBudget budget = {proof->threads, schedule_left(&job->schedule), next,
                         more ? next * (1 + CUBE_GROWTH) : next};
    int level = table_policy_choose(job->policy, budget);
    return level ? level : first_level(job->policy, budget.seconds);
}

/* The jobs that wait are likely to be of the same kind. What the iterations before have taken says
 * nothing of those with the table. */
static void fetch_corners_if_due(Proof *proof) {
    Job *job = proof->job;
    CubePolicy *policy = cube_job_policy(job);
    if (policy->corner_table) return;
    double worth = proof_seconds(proof, next_nodes(job)) * (double)policy->base.waiting;
    double left = schedule_left(&job->schedule);
    cube_policy_fetch_corners(policy, proof->resources, worth < left ? worth : left,
                              proof->monitor);
    if (policy->corner_table) cube_job(job)->node_ratio = 1;
}

static SearchStatus do_without_table(Proof *proof) {
    bool limited = isfinite(proof->job->schedule.limit);
    SearchStatus status = proof_improve(proof, limited ? INFINITY : NO_TABLE_SECONDS);
    return status == PROOF_GOES_ON ? SEARCH_FULL : status;
}

/* Only this process's threads look for them, so the faster the other back ends, the longer a run
 * must be. */
static SearchStatus look_for_runs(Proof *proof) {
    Job *job = proof->job;
    Search *search = &job->search;
    if (cube_job(job)->runs_bound == search->lower_bound || next_nodes(job) < RUNS_NODES)
        return PROOF_GOES_ON;
    int threads = resources_threads(proof->resources), shortest = SHORTEST_RUN;
    for (int worth = 2 * threads; worth < proof->threads; worth *= (int)CUBE_GROWTH) shortest++;
    SearchStatus status =
        half_turn_runs_search(cube_job_policy(job)->prune_table, cube_job_cube(job),
                              search->lower_bound, shortest, threads, search);
    job_keep(job, &search->moves);
    if (status == SEARCH_EXHAUSTED) cube_job(job)->runs_bound = search->lower_bound;
    return status;
}

SearchStatus cube_proof_prepare(Proof *proof) {
    Job *job = proof->job;
    TablePolicy *policy = job->policy;
    if (!policy->level && !policy->cached[1] && cube_job(job)->slice < HEAD_START_SECONDS) {
        SearchStatus status = proof_improve(proof, HEAD_START_SECONDS);
        if (status != PROOF_GOES_ON) return status;
    }
    learn_node_ratio(job);
    const PruneTable *prune_table = cube_job_policy(job)->prune_table;
    if (prune_table) search_prove(&job->search, cube_estimate(prune_table, cube_job_cube(job)));
    if (job_is_proven(job)) return SEARCH_FOUND;
    bool near_h = prune_table && cube_is_near_h(prune_table, cube_job_cube(job));
    if (near_h) fetch_corners_if_due(proof);

    bool seeks_proof = schedule_seeks_proof(
        &job->schedule, cube_proof_forecast(job, job_length(job), proof->threads));
    double next = proof_seconds(proof, next_nodes(job));
    int level = level_due(proof, seeks_proof, next);
    if (level != policy->level) {
        policy->due = level;
        return SEARCH_STOPPED; /* until the batch has got that table */
    }
    if (!prune_table) return do_without_table(proof);
    if (!seeks_proof || job->proof_state.settled) return PROOF_GOES_ON;
    SearchStatus status = near_h ? PROOF_GOES_ON : look_for_runs(proof);
    double slice = next * SLICE_SHARE;
    if (status != PROOF_GOES_ON || slice < cube_job(job)->slice * SLICE_GROWTH) return status;
    status = proof_improve(proof, slice); /* whose tables may take the pruning table's room */
    return status == PROOF_GOES_ON && !policy->loaded ? SEARCH_STOPPED : status;
}

/* ---- The iteration ---- */

SearchStatus cube_proof_split(Proof *proof, TaskSet *task_set) {
    CubeProver *self = proof->prover;
    self->bound = proof->job->search.lower_bound;
    bool near_h = cube_is_near_h(self->policy->prune_table, &self->root.cube);
    self->root.corner_table = near_h ? self->policy->corner_table : NULL;
    task_set->tasks = cube_iteration_tasks(self->bound);
    task_set->nodes = next_nodes(proof->job);
    return PROOF_GOES_ON;
}

Report cube_proof_perform(const void *prover, size_t task, Workspace *workspace, Search *search) {
    (void)workspace;
    const CubeProver *self = prover;
    SearchStatus status =
        cube_iteration(self->policy->prune_table, &self->root, self->bound, task, search);
    return (Report){status, search->nodes, search->moves, self->bound + 1};
}

/* ---- Between processes ---- */

void put_cube(WireOut *out, const Cube *cube) {
    for (int slot = 0; slot < EDGES; slot++) wire_put_number(out, cube->edges[slot]);
    for (int slot = 0; slot < CORNERS; slot++) wire_put_number(out, cube->corners[slot]);
}

/* Fails unless each piece is there once. */
static void get_pieces(WireIn *in, uint8_t *pieces, int count, int orientations) {
    unsigned seen = 0;
    for (int slot = 0; slot < count; slot++) {
        pieces[slot] = (uint8_t)wire_get_int(in, (orientations << ORIENTATION_SHIFT) - 1);
        seen |= 1U << (pieces[slot] & PIECE_MASK);
    }
    in->failed |= seen != (1U << count) - 1;
}

void cube_proof_describe(const void *prover, WireOut *out) {
    const CubeProver *self = prover;
    put_cube(out, &self->root.cube);
    wire_put_number(out, (uint64_t)self->bound);
    wire_put_number(out, (uint64_t)self->policy->base.level);
    wire_put_number(out, self->root.corner_table != NULL);
}

bool cube_proof_join(void **prover, Resources *resources, WireIn *in, Monitor *monitor) {
    if (!*prover) *prover = malloc(sizeof(CubeProver));
    CubeProver *self = *prover;
    CubePolicy *policy = cube_policy_for(resources);
    if (!self || !policy) return false;
    Cube cube = cube_solved();
    get_pieces(in, cube.edges, EDGES, EDGE_FLIPS);
    get_pieces(in, cube.corners, CORNERS, CORNER_TWISTS);
    if (in->failed) return false;
    *self = (CubeProver){cube_root(&cube), policy, wire_get_int(in, GODS_NUMBER)};
    int level = wire_get_int(in, PRUNE_TABLE_SIZES);
    bool reads_corners = wire_get_int(in, 1);
    Error error;
    if (in->failed || !level ||
        (level != policy->base.level &&
         !resources_upgrade(resources, &policy->base, level, monitor, &error)))
        return false;
    if (reads_corners) cube_policy_fetch_corners(policy, resources, INFINITY, monitor);
    self->root.corner_table = reads_corners ? policy->corner_table : NULL;
    return true;
}
