#include "tile/solve/tile_device.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "os/random.h"
#include "tile/board/goal.h"
#include "tile/ida/device_kernel.h"
#include "tile/solve/prover.h"
#include "tile/solve/tile_job.h"

enum { SAMPLE_STEPS = 2000, SAMPLE_NODES = 50000 };

_Static_assert((int)TASK_NODES <= (int)MAX_TASK_SUBTREES, "a task's subtrees fit");

static const Engine *if_suited(const Engine *engine) {
    return engine && engine->kernel && device_kernel_suits(&engine->estimator.heuristic) ? engine
                                                                                         : NULL;
}

static DeviceProgram program(const void *engine) {
    return device_kernel_program(&((const Engine *)engine)->estimator.heuristic);
}

static bool load(const void *any, SubtreeSearch *search, const atomic_bool *stop, Error *error) {
    const Engine *engine = any;
    return device_kernel_load(&engine->estimator, engine->automaton_table, search, stop, error);
}

/* Returns the position's estimate. */
static int pack_root(const Engine *engine, const Position *position, Subtree *subtree) {
    _Alignas(max_align_t) uint8_t node[MAX_NODE_BYTES];
    int estimate = engine->kernel->root(engine->kernel, position, node);
    device_kernel_pack(&engine->estimator, engine->kernel, node, subtree);
    return estimate;
}

/* The same board each time: a long walk from the goal. */
static Position *sample_position(const Heuristic *heuristic) {
    Board *identity = goal_board(GOAL_FIRST, heuristic->shape);
    Position *position = identity ? position_new(identity, identity) : NULL;
    free(identity);
    if (!position) return NULL;
    position->blank = heuristic->home;
    Random random = {0};
    for (int step = 0; step < SAMPLE_STEPS || position_solved(position); step++)
        position_step(position, (Direction)random_below(&random, DIRECTIONS));
    return position;
}

static bool sample(const void *any, Workspace *workspace, Subtree *root, DeviceSample *sample) {
    const Engine *engine = any;
    Position *position = sample_position(&engine->estimator.heuristic);
    if (!position) return false;
    SearchStatus status = SEARCH_EXHAUSTED;
    for (int bound = pack_root(engine, position, root) - 1; bound <= MAX_DEVICE_BOUND; bound++) {
        Search search = {.proceed = search_to_the_end};
        status = ida_count(engine->kernel, workspace, position, bound, SAMPLE_NODES, &search);
        if (status != SEARCH_EXHAUSTED || search.nodes >= SAMPLE_NODES) break;
        *sample = (DeviceSample){bound, search.nodes};
    }
    free(position);
    return status != SEARCH_NO_MEMORY;
}

/* A path holds only the first moves of a long solution, and the rest is a far easier search. */
static SearchStatus complete(const Engine *engine, const Position *position,
                             const DeviceProblem *problem, Workspace *workspace, Moves *moves) {
    PackedPath path = {{problem->path[0], problem->path[1]}};
    Search search = {.ceiling = (int)problem->bound, .proceed = search_to_the_end};
    SearchStatus status = ida_complete(&path, engine->kernel, workspace, position, &search);
    *moves = search.moves;

    Position *end = status == SEARCH_FOUND ? position_copy(position) : NULL;
    if (!end) return status == SEARCH_FOUND ? SEARCH_NO_MEMORY : status;
    bool solves = moves->count <= problem->bound;
    for (size_t i = 0; solves && i < moves->count; i++)
        solves = position_step(end, moves->steps[i]);
    solves = solves && position_solved(end);
    free(end);
    return solves ? SEARCH_FOUND : SEARCH_EXHAUSTED;
}

/* ---- Whole jobs ---- */

static const void *job_engine(const Job *job) {
    return if_suited(tile_job_policy(job)->engine);
}

static bool job_root(Job *job, Subtree *root) {
    Position *position = tile_job_position(job);
    int estimate = position ? pack_root(tile_job_policy(job)->engine, position, root) : 0;
    if (estimate)
        search_prove(&job->search,
                     position_round_up(position, estimate, search_step(&job->search)));
    free(position);
    return estimate > 0;
}

static SearchStatus job_solution(const Job *job, const DeviceProblem *problem, Workspace *workspace,
                                 Moves *moves) {
    Position *position = tile_job_position(job);
    SearchStatus status =
        position ? complete(tile_job_policy(job)->engine, position, problem, workspace, moves)
                 : SEARCH_NO_MEMORY;
    free(position);
    return status;
}

/* ---- Tasks ---- */

static const Engine *engine_of(const Prover *prover) {
    return prover->engines[prover->tasks.configs[0]];
}

static const void *task_engine(const void *any, int *bound) {
    const Prover *prover = any;
    *bound = prover->tasks.bound;
    return if_suited(engine_of(prover));
}

static size_t task_subtrees(const void *any, size_t task, const DeviceProgram *program,
                            Subtree *subtrees) {
    const Prover *prover = any;
    const Engine *engine = engine_of(prover);
    uint32_t order[TASK_NODES];
    size_t count = split_task_nodes(&prover->split, task, order);
    for (size_t i = 0; i < count; i++)
        device_kernel_pack(&engine->estimator, engine->kernel,
                           frontier_node(&prover->split.frontier, order[i]),
                           subtree_at(subtrees, program, i));
    return count;
}

static SearchStatus task_solution(const void *any, const DeviceProblem *problem,
                                  Workspace *workspace, Moves *moves) {
    const Prover *prover = any;
    Config config = prover->tasks.configs[0];
    SearchStatus status =
        complete(engine_of(prover), prover_position(prover, config), problem, workspace, moves);
    if (config_reversed(config)) moves_reverse(moves);
    return status;
}

const DeviceOps tile_device_ops = {program,     load,          sample,
                                   job_engine,  job_root,      job_solution,
                                   task_engine, task_subtrees, .task_solution = task_solution};
