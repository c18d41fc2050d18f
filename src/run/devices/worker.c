#include "run/devices/worker.h"

#include <stdlib.h>

#include "os/clock.h"

/* A shorter search says little of the device's speed, as it never fills it. */
static const double TELLING_SECONDS = 0.01;

/* A list of subtrees gets at most one part in this many of the memory. */
enum { LIST_SHARE = 16 };

/* So many of a device's threads are taken to be worth one of the CPU's, until that is measured. */
enum { GPU_THREADS = 400, OTHER_THREADS = 24 };

/* Being stopped is no fault of the device. */
static bool fail(DeviceWorker *worker) {
    if (worker->error.fault != FAULT_STOPPED) worker->failed = true;
    return false;
}

void worker_compile(void *context) {
    DeviceWorker *worker = context;
    subtree_search_free(worker->search);
    worker->search = NULL;
    if (!worker->device) worker->device = device_open(worker->list, worker->number, &worker->error);
    if (worker->device)
        worker->search =
            subtree_search_new(worker->device, &worker->facts, &worker->supply.program,
                               (DeviceMemory){worker->memory, worker->memory / LIST_SHARE},
                               worker->tables, &worker->error);
    worker->failed = !worker->search;
    if (!worker->search || worker->speed) return;
    int threads = (int)subtree_search_threads(worker->search);
    worker->speed = 100 * threads / (worker->facts.gpu ? GPU_THREADS : OTHER_THREADS) + 1;
}

/* The guess is that all else takes as much as four lists. */
uint64_t worker_table_bytes(const DeviceWorker *worker) {
    if (!worker->thread && worker->search)
        return subtree_search_resident(worker->search)->most_bytes;
    uint64_t bytes = worker->memory - 4 * (worker->memory / LIST_SHARE);
    return bytes < worker->facts.buffer_bytes ? bytes : worker->facts.buffer_bytes;
}

static bool unless_stopped(void *worker) {
    return !((DeviceWorker *)worker)->stop;
}

static bool counts_alike(DeviceWorker *worker, const Subtree *root, DeviceSample sample,
                         bool cramped) {
    DeviceProblem problem = {.bound = (uint32_t)sample.bound};
    DeviceWork work = {&problem, 1, root, 1, unless_stopped, worker, .cramped = cramped};
    if (!subtree_search_run(worker->search, &work, &worker->error)) return false;
    uint64_t nodes = device_problem_nodes(&problem);
    return (!problem.found && nodes == sample.nodes) ||
           fail_io(&worker->error, "in a check it counted %llu nodes where the CPU counts %llu",
                   (unsigned long long)nodes, (unsigned long long)sample.nodes);
}

/* So small a search would never make a thread keep its work, unless it is cramped. */
static bool check(DeviceWorker *worker, Subtree *root) {
    const Supply *supply = &worker->supply;
    Resident *resident = subtree_search_resident(worker->search);
    if (!resident->changed) return true;
    DeviceSample sample = {0};
    if (!supply->domain->device->sample(supply->engine, &worker->workspace, root, &sample))
        return fail_memory(&worker->error);
    resident->changed =
        !counts_alike(worker, root, sample, false) || !counts_alike(worker, root, sample, true);
    return !resident->changed;
}

bool worker_load(DeviceWorker *worker) {
    const Supply *supply = &worker->supply;
    Subtree *root = calloc(1, subtree_bytes(&supply->program));
    bool ready = root ? supply->domain->device->load(supply->engine, worker->search, &worker->stop,
                                                     &worker->error) &&
                            check(worker, root)
                      : fail_memory(&worker->error);
    free(root);
    return ready || fail(worker);
}

bool worker_search(DeviceWorker *worker, const DeviceWork *work) {
    double start = clock_now();
    if (!subtree_search_run(worker->search, work, &worker->error)) return fail(worker);
    double seconds = clock_now() - start;
    double nodes = device_problems_nodes(work->problems, work->problem_count);
    if (seconds > TELLING_SECONDS) {
        double speed = 100 * nodes * worker->supply.seconds_a_node / seconds;
        worker->speed = (worker->speed + (int)(speed < 1e7 ? speed : 1e7)) / 2 + 1;
    }
    return true;
}

bool worker_accepts(DeviceWorker *worker, SearchStatus status) {
    if (status == SEARCH_FOUND) return true;
    if (status == SEARCH_NO_MEMORY)
        fail_memory(&worker->error);
    else
        fail_io(&worker->error, "it gave moves that are no solution");
    return fail(worker);
}
