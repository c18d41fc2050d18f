#include "run/devices/devices.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "os/machine.h"
#include "run/devices/jobs.h"
#include "run/devices/tasks.h"

/* About twice what it takes to load a driver, open a GPU and copy tables there. */
static const double START_SECONDS = 1;

/* The rate of a batch says little before this. */
static const double TELLING_SECONDS = 0.05;

/* A device *leads* if it is worth this many times the threads, or the user chose it. Then it is
 * better to leave them idle, or to do with a smaller table, than to do without it. */
static const double LEADING_RATIO = 4;

static const double POLL_SECONDS = 1e-3;

enum {
    DRIVER_BYTES =
        512 << 20,    /* that a driver may take, so under a tighter cap none is looked for */
    HEAD_JOBS = 4096, /* among which a pass looks for one that suits */
};

typedef struct {
    DeviceWorker worker;
    bool compiling; /* or else its thread, if any, reads the supply */
    bool served;    /* it has been started on the supply */
    bool noted;     /* that it failed */
} Member;

struct Devices {
    Backend backend;
    Resources *resources;
    Monitor *monitor;
    long process;
    int choice;
    uint64_t memory;

    double worked; /* seconds that it has been offered suitable work, before looking */
    Background *finder;
    bool looked;
    DeviceList *list;
    Member *members;
    int count;

    Supply supply;
    bool suited; /* the latest that was offered */
    double since;
    size_t first_job; /* the queue's head, then */
    bool takes_head;
    bool limits; /* it has priced out some levels */
};

/* ---- Finding them ---- */

static void find(void *devices) {
    ((Devices *)devices)->list = device_list_new();
}

static bool enlist(Devices *self) {
    int count = self->list ? device_list_count(self->list) : 0;
    self->members = calloc((size_t)count + 1, sizeof *self->members);
    for (int number = 0; self->members && number < count; number++) {
        const DeviceFacts *facts = device_list_facts(self->list, number);
        if (self->choice >= FIRST_DEVICE ? number != self->choice - FIRST_DEVICE : !facts->gpu)
            continue;
        uint64_t memory = self->memory ? self->memory : facts->bytes / 2;
        self->members[self->count++].worker =
            (DeviceWorker){self->list,
                           number,
                           *facts,
                           memory < facts->bytes ? memory : facts->bytes,
                           cache_folder(self->resources->tables.cache),
                           .workspace.frontier_bytes = MIN_FRONTIER_BYTES};
    }
    return self->list && self->members;
}

/* The work so far, and that which is sure to come. */
static double seconds_of_work(const Devices *self) {
    const Supply *supply = &self->supply;
    double seconds = clock_now() - self->since;
    double ahead = 0;
    if (supply->pool && isfinite(supply->pool->seconds)) ahead = supply->pool->seconds;
    if (supply->queue && seconds > TELLING_SECONDS) {
        const Queue *queue = supply->queue;
        size_t taken = queue->next < queue->count ? queue->next : queue->count;
        ahead = seconds * (double)(queue->count - self->first_job) /
                (double)(taken - self->first_job + 1);
    }
    return self->worked + (seconds > ahead ? seconds : ahead);
}

/* Before work of so many seconds, with that many more bytes of tables. */
static void look_if_it_pays(Devices *self, double seconds, double bytes) {
    if (self->looked || seconds < START_SECONDS) return;
    self->looked = true;
    if (resources_spare_bytes(self->resources) - bytes >= DRIVER_BYTES)
        self->finder = background_start(find, self);
}

static void enlist_if_found(Devices *self, bool wait) {
    if (!self->finder || !(wait || background_done(self->finder))) return;
    background_join(self->finder);
    self->finder = NULL;
    enlist(self);
}

/* One that has yet to get a kernel is taken to. */
static bool leads(const Devices *self, const DeviceWorker *worker) {
    return !worker->failed &&
           (self->choice != DEVICE_AUTO || !worker->speed ||
            worker_threads(worker) >= LEADING_RATIO * resources_threads(self->resources));
}

/* ---- Keeping them at work ---- */

static bool has_program(const Member *member, const DeviceProgram *program) {
    const DeviceWorker *worker = &member->worker;
    return worker->search && worker->supply.program.source == program->source &&
           strcmp(worker->supply.program.defines, program->defines) == 0;
}

static bool start(Member *member, void (*work)(void *worker)) {
    DeviceWorker *worker = &member->worker;
    worker->stop = false;
    worker->thread = background_start(work, worker);
    if (worker->thread) return true;
    fail_io(&worker->error, "no thread could be started for it");
    worker->failed = true;
    return false;
}

/* Returns whether it is idle. */
static bool collect(const Devices *self, Member *member, bool wait) {
    DeviceWorker *worker = &member->worker;
    if (worker->thread) {
        if (!wait && !background_done(worker->thread)) return false;
        background_join(worker->thread);
        worker->thread = NULL;
        member->compiling = false;
    }
    if (worker->failed && !member->noted)
        monitor_note(self->monitor, "going on without %s: %s", worker->facts.name,
                     worker->error.message);
    member->noted = worker->failed;
    return true;
}

/* The queue's head must get somewhere in each pass, so unless a device can take it, a thread does
 * first. */
static void serve(Devices *self, Member *member) {
    const Supply *supply = &self->supply;
    DeviceWorker *worker = &member->worker;
    if (!collect(self, member, false) || worker->failed || member->served) return;
    bool ready = has_program(member, &supply->program);
    worker->supply = *supply;
    if (!ready) {
        member->compiling = start(member, worker_compile);
    } else if (supply->pool) {
        member->served = device_take_tasks(worker);
        if (member->served && !start(member, device_work_on_tasks)) device_return_tasks(worker);
    } else if (self->takes_head || supply->queue->next > self->first_job) {
        member->served = true;
        if (device_take_jobs(worker, 0)) start(member, device_work_on_jobs);
    }
}

static void poll_devices(Backend *backend) {
    Devices *self = (Devices *)backend;
    if (!self->supply.engine) return;
    enlist_if_found(self, false);
    look_if_it_pays(self, seconds_of_work(self), 0);
    for (int i = 0; i < self->count; i++) serve(self, &self->members[i]);
}

static bool any_compiling(const Devices *self) {
    for (int i = 0; i < self->count; i++)
        if (self->members[i].compiling) return true;
    return false;
}

static void offer(Devices *self, Supply supply) {
    if (supply.engine) supply.program = supply.domain->device->program(supply.engine);
    self->suited = supply.engine && supply.bound <= supply.program.max_bound;
    if (!self->suited) return;
    self->supply = supply;
    self->since = clock_now();
    for (int i = 0; i < self->count; i++) self->members[i].served = false;
    poll_devices(&self->backend);
    while (self->choice != DEVICE_AUTO && any_compiling(self)) {
        monitor_task(self->monitor, "starting the device");
        if (monitor_poll(self->monitor)) return;
        clock_sleep(POLL_SECONDS);
        poll_devices(&self->backend);
    }
}

/* Once no device leads, the tables needn't fit one. */
static void lift_limits(Devices *self) {
    if (!self->limits) return;
    for (int i = 0; i < self->count; i++)
        if (leads(self, &self->members[i].worker)) return;
    self->limits = false;
    for (TablePolicy *policy = self->resources->policies; policy; policy = policy->next)
        table_policy_price(policy, &self->resources->tables);
}

/* A costly table repays the look for GPUs, which can't wait until it is loaded. A device that has
 * no room for the tables in use sets no limit. */
static void limit_levels(Backend *backend, const Domain *domain, TablePolicy *policy, int level) {
    Devices *self = (Devices *)backend;
    double (*bytes)(int level) = domain->device ? domain->device->level_bytes : NULL;
    if (!bytes) return;
    look_if_it_pays(self, policy->prices[level], bytes(level));
    enlist_if_found(self, policy->prices[level] >= START_SECONDS);
    for (int i = 0; i < self->count; i++) {
        const DeviceWorker *worker = &self->members[i].worker;
        collect(self, &self->members[i], false);
        double room = (double)worker_table_bytes(worker);
        if (!leads(self, worker) || bytes(policy->level) > room) continue;
        self->limits = true;
        for (int above = policy->level + 1; above < policy->level_count; above++)
            if (bytes(above) > room) policy->prices[above] = INFINITY;
    }
}

/* No more are started on the supply. Returns whether any is still at work on it. */
static bool withdraw(Devices *self, bool stop) {
    if (self->supply.engine) self->worked += clock_now() - self->since;
    self->supply = (Supply){0};
    for (int i = 0; stop && i < self->count; i++) self->members[i].worker.stop = true;
    bool busy = false;
    for (Member *member = self->members; self->count && member < self->members + self->count;
         member++)
        if (!member->compiling) busy |= !collect(self, member, stop);
    if (!busy) lift_limits(self);
    return busy;
}

static Supply supply_like(const Job *job, Queue *queue) {
    return (Supply){job->domain, job->domain->device->job_engine(job), .queue = queue,
                    .policy = job->policy, .seconds_a_node = job->policy->kind->seconds_a_node};
}

static void take_jobs(Backend *backend, Queue *queue) {
    Devices *self = (Devices *)backend;
    if (!queue) return;
    Supply supply = {queue->jobs->domain, .queue = queue};
    self->first_job = queue->head;
    for (size_t i = queue->head;
         supply.domain->device && !supply.engine && i < queue->count && i < queue->head + HEAD_JOBS;
         i++) {
        const Job *job = &queue->jobs[i];
        if (!device_may_take(job, queue, queue->all_threads)) continue;
        supply = supply_like(job, queue);
        self->takes_head = i == queue->head;
    }
    offer(self, supply);
}

/* Devices are found and get their kernel while the jobs before are proven as tasks. */
static bool take_over(Backend *backend, Queue *queue) {
    Devices *self = (Devices *)backend;
    const Job *head = &queue->jobs[queue->head];
    if (!self->count || !head->may.use_device) return false;
    Supply supply = supply_like(head, queue);
    if (!supply.engine) return false;
    supply.program = supply.domain->device->program(supply.engine);
    bool taken = false;
    for (Member *member = self->members; member < self->members + self->count; member++) {
        DeviceWorker *worker = &member->worker;
        if (!collect(self, member, false) || !leads(self, worker) ||
            !has_program(member, &supply.program) ||
            (!taken && !device_may_take(head, queue, worker_threads(worker))))
            continue;
        worker->supply = supply;
        taken |= device_take_jobs(worker, 0);
        if (worker->count) start(member, device_work_on_jobs);
    }
    self->suited |= taken;
    return taken;
}

static bool finishing(Backend *backend) {
    Devices *self = (Devices *)backend;
    return withdraw(self, self->monitor->interrupted);
}

static void take_tasks(Backend *backend, TaskPool *pool) {
    Devices *self = (Devices *)backend;
    if (!pool) withdraw(self, true);
    if (!pool || pool == self->supply.pool || !pool->task_set.iteration || !pool->domain->device)
        return;
    Supply supply = {pool->domain, .pool = pool, .seconds_a_node = pool->seconds_a_node};
    supply.engine = pool->domain->device->task_engine(pool->prover, &supply.bound);
    offer(self, supply);
}

static double count_threads(const Backend *backend, const Domain *domain, bool iterations) {
    const Devices *self = (const Devices *)backend;
    double threads = 0;
    for (int i = 0; iterations && domain->device && self->suited && i < self->count; i++)
        if (!self->members[i].worker.failed) threads += worker_threads(&self->members[i].worker);
    return threads;
}

/* ---- Beginning and end ---- */

static void release(Devices *devices) {
    if (devices->finder) background_join(devices->finder);
    for (int i = 0; i < devices->count; i++) {
        DeviceWorker *worker = &devices->members[i].worker;
        if (worker->thread) background_join(worker->thread);
        subtree_search_free(worker->search);
        device_close(worker->device);
        workspace_release(&worker->workspace);
    }
    device_list_free(devices->list);
    free(devices->members);
    free(devices);
}

Devices *devices_new(const ResourceOptions *options, Resources *resources, Error *error) {
    Devices *self = malloc(sizeof *self);
    fail_memory(error);
    if (!self) return NULL;
    *self = (Devices){
        {count_threads, take_jobs, take_tasks, poll_devices, finishing, take_over, limit_levels},
        resources,
        .process = machine_process(),
        .suited = true,
        .choice = options->device,
        .memory = options->device_memory,
        .looked = options->device != DEVICE_AUTO};
    if (options->device == DEVICE_AUTO || options->device == DEVICE_CPU) return self;
    find(self);
    if (enlist(self)) {
        if (self->count) return self;
        if (options->device == DEVICE_GPUS)
            fail_io(error, "no GPU was found; leave out --device to use the CPU");
        else
            fail_io(error, "there is no device %d; this machine has %d",
                    options->device - FIRST_DEVICE, device_list_count(self->list));
        error->code = "device";
    }
    release(self);
    return NULL;
}

bool devices_usable(const Devices *devices) {
    return devices && devices->process == machine_process();
}

void devices_free(Devices *devices) {
    if (devices_usable(devices)) release(devices);
}

Backend *devices_backend(Devices *devices, Monitor *monitor) {
    devices->monitor = monitor;
    return &devices->backend;
}
