#include "run/cluster/cluster.h"

#include <stdlib.h>

#include "os/clock.h"
#include "run/cluster/dispatch.h"

enum { MOST_THREADS = 1 << 20 };

static const double POLL_SECONDS = 1e-3;

/* A shorter task set doesn't repay telling the helpers. */
static const double LEAST_SECONDS = 2e-3;

/* Nor does a shorter one repay bringing in a helper that has no tables yet. */
static const double JOINING_SECONDS = 0.1;

/* An absent helper is one whose greeting could not be sent. */
typedef enum { ABSENT, AWAITED, PRESENT } Stage;

typedef struct {
    Stage stage;
    int threads;     /* 0 until it has said */
    int all_threads; /* with what its devices are worth */
    Dispatch dispatch;
    DeviceName device;
} Helper;

struct Cluster {
    Backend backend;
    Link link;
    bool greeted;
    const ResourceOptions *options; /* of the call under way, as is the monitor */
    Monitor *monitor;
    uint64_t serial;   /* the last one used */
    uint64_t task_set; /* that of the task pool */
    TaskPool *pool;    /* NULL between task sets */
    Queue *queue;      /* NULL between batches */
    int helper_count;
    Helper helpers[]; /* by rank, so the first is unused */
};

static bool send_hello(const Cluster *cluster, int rank) {
    const ResourceOptions *options = cluster->options;
    WireOut out = message_start(MESSAGE_HELLO, 0);
    wire_put_text(&out, LOYD_VERSION);
    wire_put_number(&out, (uint64_t)options->threads);
    wire_put_number(&out, options->memory);
    wire_put_text(&out, options->tables);
    wire_put_number(&out, options->portable);
    wire_put_number(&out, (uint64_t)options->device);
    wire_put_number(&out, options->device_memory);
    return message_send(&cluster->link, rank, &out);
}

/* Or, between task sets, that the last is over. */
static void send_task_set(const Cluster *cluster, int rank) {
    const TaskPool *pool = cluster->pool;
    WireOut out = message_start(pool ? MESSAGE_TASK_SET : MESSAGE_OVER, cluster->task_set);
    if (pool) {
        wire_put_text(&out, pool->domain->name);
        wire_put_number(&out, pool->task_set.tasks);
        wire_put_number(&out, pool->task_set.iteration);
        wire_put_number(&out,
                        (uint64_t)(pool->task_set.nodes < 1e18 ? pool->task_set.nodes : 1e18));
        wire_put_number(&out, (uint64_t)(pool->seconds_a_node * 1e12));
        pool->domain->proof.describe(pool->prover, &out);
    }
    message_send(&cluster->link, rank, &out);
}

static void give_tasks(Cluster *cluster, int rank, size_t most) {
    size_t first = 0;
    size_t count = task_pool_take(cluster->pool, most, &first);
    if (!count) return;
    WireOut out = message_start(MESSAGE_TASKS, cluster->task_set);
    wire_put_number(&out, first);
    wire_put_number(&out, count);
    if (message_send(&cluster->link, rank, &out)) return;
    while (count--) task_pool_return(cluster->pool, first++);
}

static void hear_report(Cluster *cluster, Message *message) {
    TaskPool *pool = cluster->pool;
    size_t task = (size_t)wire_get_number(&message->in, pool->task_set.tasks - 1);
    if (message->in.failed || pool->tasks[task].done) return;
    Report report = get_report(&message->in, pool->domain);
    const char *device = get_device_name(&message->in, &cluster->helpers[message->sender].device);
    if (device) pool->device = device;
    pool->nodes += report.nodes;
    cluster->monitor->helper_nodes += report.nodes;
    task_pool_finish(pool, task, report);
    give_tasks(cluster, message->sender, 1);
}

static void hear(Cluster *cluster, Message *message) {
    Helper *helper = &cluster->helpers[message->sender];
    bool of_task_set = cluster->pool && message->serial == cluster->task_set;
    bool of_dispatch = helper->dispatch.serial && message->serial == helper->dispatch.serial;
    if (message->type == MESSAGE_READY) {
        helper->all_threads = helper->threads = wire_get_int(&message->in, MOST_THREADS);
        helper->stage = PRESENT;
    } else if (message->type == MESSAGE_JOB_STATES && of_dispatch) {
        helper->all_threads = helper->threads + wire_get_int(&message->in, MOST_THREADS);
        dispatch_collect(cluster->queue, helper->dispatch, &message->in, &helper->device);
        helper->dispatch = (Dispatch){0};
    } else if (message->type == MESSAGE_REPORT && of_task_set) {
        hear_report(cluster, message);
    } else if (message->type == MESSAGE_WANT && of_task_set) {
        give_tasks(cluster, message->sender, (size_t)wire_get_int(&message->in, 2 * MOST_THREADS));
        int all = wire_get_int(&message->in, MOST_THREADS);
        if (all) helper->all_threads = all;
    }
}

static bool has_work_for_more(const Cluster *cluster) {
    if (cluster->pool)
        return cluster->pool->seconds * (cluster->helper_count + 1) >= JOINING_SECONDS;
    return cluster->queue && dispatch_is_due(cluster->queue, cluster->queue->next);
}

static void greet_absent(Cluster *cluster) {
    for (int rank = 1; rank <= cluster->helper_count; rank++) {
        if (cluster->helpers[rank].stage != ABSENT || !send_hello(cluster, rank)) continue;
        cluster->helpers[rank].stage = AWAITED;
        if (cluster->pool) send_task_set(cluster, rank);
    }
}

/* Deals with the messages that are waiting, and sends jobs to helpers that have none. */
static void poll_helpers(Backend *backend) {
    Cluster *cluster = (Cluster *)backend;
    for (Message message; message_receive(&cluster->link, &message);)
        if (message.sender >= 1 && message.sender <= cluster->helper_count) hear(cluster, &message);
    if (has_work_for_more(cluster)) greet_absent(cluster);
    for (int rank = 1; cluster->queue && !cluster->pool && rank <= cluster->helper_count; rank++) {
        Helper *helper = &cluster->helpers[rank];
        if (helper->threads && !helper->dispatch.serial)
            helper->dispatch = dispatch_send(cluster->queue, &cluster->link, rank,
                                             helper->all_threads, ++cluster->serial);
    }
}

/* A helper that is yet to join counts, or the work would not be split for it. */
static double count_threads(const Backend *backend, const Domain *domain, bool iterations) {
    if (!domain->proof.describe) return 0;
    const Cluster *cluster = (const Cluster *)backend;
    int threads = 0;
    for (int rank = 1; rank <= cluster->helper_count; rank++) {
        const Helper *helper = &cluster->helpers[rank];
        threads += helper->stage != PRESENT ? 1
                   : iterations             ? helper->all_threads
                                            : helper->threads;
    }
    return threads;
}

/* Jobs that are still out at the end are forgotten. */
static void take_jobs(Backend *backend, Queue *queue) {
    Cluster *cluster = (Cluster *)backend;
    cluster->queue = queue;
    for (int rank = 1; !queue && rank <= cluster->helper_count; rank++)
        cluster->helpers[rank].dispatch = (Dispatch){0};
}

static void take_tasks(Backend *backend, TaskPool *pool) {
    Cluster *cluster = (Cluster *)backend;
    if (pool == cluster->pool) return;
    if (pool && (pool->seconds < LEAST_SECONDS || !pool->domain->proof.describe)) return;
    if (pool) cluster->task_set = ++cluster->serial;
    cluster->pool = pool;
    for (int rank = 1; rank <= cluster->helper_count; rank++)
        if (cluster->helpers[rank].stage != ABSENT) send_task_set(cluster, rank);
}

Cluster *cluster_new(Link link, int helpers) {
    Cluster *cluster = calloc(1, sizeof *cluster + (size_t)(helpers + 1) * sizeof(Helper));
    if (cluster)
        *cluster = (Cluster){{count_threads, take_jobs, take_tasks, .poll = poll_helpers},
                             link,
                             .helper_count = helpers};
    return cluster;
}

int cluster_helpers(const Cluster *cluster) {
    return cluster->helper_count;
}

static bool all_ready(Cluster *cluster) {
    poll_helpers(&cluster->backend);
    for (int rank = 1; rank <= cluster->helper_count; rank++)
        if (cluster->helpers[rank].stage == AWAITED) return false;
    return true;
}

Backend *cluster_greet(Cluster *cluster, const ResourceOptions *options, Monitor *monitor) {
    cluster->options = options;
    cluster->monitor = monitor;
    if (cluster->greeted) return &cluster->backend;
    cluster->greeted = true;
    for (int rank = 1; rank <= cluster->helper_count; rank++)
        cluster->helpers[rank].stage = send_hello(cluster, rank) ? AWAITED : ABSENT;
    monitor_task(monitor, "waiting for the other processes");
    while (!all_ready(cluster) && !monitor_poll(monitor)) clock_sleep(POLL_SECONDS);
    return &cluster->backend;
}

void cluster_forget_greeting(Cluster *cluster) {
    cluster->greeted = false;
}
