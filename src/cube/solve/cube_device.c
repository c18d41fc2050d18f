#include "cube/solve/cube_device.h"

#include <stdatomic.h>

#include "cube/ida/device_kernel.h"
#include "cube/ida/ida.h"
#include "cube/model/solvability.h"
#include "cube/solve/cube_proof.h"

enum {
    SAMPLE_NODES = 50000,
    USUAL_LENGTH = 18, /* all but 3% of cubes need no more */
};

/* A longer iteration fills a device by itself. As tasks it also gets the threads, the two-phase
 * search, and checkpoints on the way. */
static const double LONGEST_ITERATION_SECONDS = 0.5;

/* Of the time left. The rest is for the two-phase search, should the proof take longer. */
static const double PROOF_SHARE = 0.5;

static DeviceProgram program(const void *engine) {
    (void)engine;
    return cube_device_program();
}

static bool load(const void *engine, SubtreeSearch *search, const atomic_bool *stop, Error *error) {
    return cube_device_load(engine, search, stop, error);
}

/* Level 0 stands for the table that will be fetched first. */
static double level_bytes(int level) {
    return prune_table_facts(level ? level - 1 : 0).bytes;
}

/* False if there is nothing in it to search. */
static bool pack_task(const PruneTable *prune_table, const CubeRoot *root, int bound, size_t task,
                      Subtree *subtree) {
    Prefix prefix;
    CubeNode node;
    if (!cube_task_prefix(root, bound, task, &prefix) ||
        !cube_node_open(&node, prune_table, &root->cube, &prefix, bound))
        return false;
    cube_device_pack(&node, subtree);
    return true;
}

static bool while_small(void *search) {
    return ((const Search *)search)->nodes < SAMPLE_NODES;
}

/* The first task of the same random cube each time. */
static bool sample(const void *engine, Workspace *workspace, Subtree *root, DeviceSample *sample) {
    (void)workspace;
    CubeRoot cube = {.cube = cube_shuffled(&(Random){0})};
    SearchStatus status = SEARCH_EXHAUSTED;
    for (int bound = 1; bound <= GODS_NUMBER; bound++) {
        Search search = {.proceed = while_small, .context = &search};
        status = cube_iteration(engine, &cube, bound, 0, &search);
        moves_free(&search.moves);
        if (status != SEARCH_EXHAUSTED || search.nodes >= SAMPLE_NODES) break;
        if (search.nodes > sample->nodes && pack_task(engine, &cube, bound, 0, root))
            *sample = (DeviceSample){bound, search.nodes};
    }
    return status != SEARCH_NO_MEMORY;
}

/* ---- Whole jobs ---- */

static const void *job_engine(const Job *job) {
    return cube_job_policy(job)->prune_table;
}

static bool job_suits(const Job *job, double threads) {
    int level = job->policy->level, bound = job->search.lower_bound;
    size_t length = (size_t)(bound > USUAL_LENGTH ? bound : USUAL_LENGTH) + 1;
    if (job_length(job) && job_length(job) < length) length = job_length(job);
    return !job->proof_state.settled &&
           cube_proof_seconds(job, level, (size_t)bound + 1, 1) / threads <
               LONGEST_ITERATION_SECONDS &&
           cube_proof_seconds(job, level, length, 1) / threads <
               schedule_left(&job->schedule) * PROOF_SHARE;
}

/* Only tasks leave out what a cube's symmetry repeats. The root serves every bound, as the greatest
 * bars no move. */
static bool job_root(Job *job, Subtree *root) {
    const Cube *cube = cube_job_cube(job);
    if (cube_root(cube).symmetries) return false;
    CubeNode node;
    cube_node_open(&node, job_engine(job), cube, &(Prefix){0}, GODS_NUMBER);
    cube_device_pack(&node, root);
    for (int side = 0; side < CUBE_SIDES; side++) search_prove(&job->search, node.values[side]);
    job->proof_state = (ProofState){0};
    return true;
}

static SearchStatus job_solution(const Job *job, const DeviceProblem *problem, Workspace *workspace,
                                 Moves *moves) {
    (void)workspace;
    return cube_device_solution(cube_job_cube(job), problem, moves);
}

/* ---- Tasks ---- */

static const void *task_engine(const void *any, int *bound) {
    const CubeProver *prover = any;
    *bound = prover->bound;
    return prover->bound ? prover->policy->prune_table : NULL;
}

static size_t task_subtrees(const void *any, size_t task, const DeviceProgram *program,
                            Subtree *subtrees) {
    (void)program;
    const CubeProver *prover = any;
    return pack_task(prover->policy->prune_table, &prover->root, prover->bound, task, subtrees);
}

static SearchStatus task_solution(const void *prover, const DeviceProblem *problem,
                                  Workspace *workspace, Moves *moves) {
    (void)workspace;
    return cube_device_solution(&((const CubeProver *)prover)->root.cube, problem, moves);
}

const DeviceOps cube_device_ops = {program,       load,         sample,      job_engine,
                                   job_root,      job_solution, task_engine, task_subtrees,
                                   task_solution, job_suits,    level_bytes};
