#include "run/cluster/leader.h"

#include "os/clock.h"

enum { MOST_THREADS = 1 << 16 };

static const double POLL_SECONDS = 1e-3;

Cluster *cluster_new(Link link, int helpers) {
    Cluster *cluster = calloc(1, sizeof *cluster + (size_t)(helpers + 1) * sizeof(Helper));
    if (cluster) *cluster = (Cluster){.link = link, .helper_count = helpers};
    return cluster;
}

int cluster_threads(const Cluster *cluster) {
    int threads = 0;
    for (int rank = 1; cluster && rank <= cluster->helper_count; rank++)
        threads += cluster->helpers[rank].threads;
    return threads;
}

static bool all_ready(const Cluster *cluster, const bool *asked) {
    for (int rank = 1; rank <= cluster->helper_count; rank++)
        if (asked[rank] && !cluster->helpers[rank].threads) return false;
    return true;
}

void cluster_greet(Cluster *cluster, const Options *options, Watch *watch) {
    bool *asked =
        cluster->greeted ? NULL : calloc((size_t)cluster->helper_count + 1, sizeof *asked);
    if (!asked) return;
    cluster->greeted = true;
    for (int rank = 1; rank <= cluster->helper_count; rank++) {
        WireOut out = message_start(MESSAGE_HELLO, 0);
        wire_put_text(&out, LOYD_VERSION);
        wire_put_number(&out, (uint64_t)options->threads);
        wire_put_number(&out, options->memory);
        wire_put_text(&out, options->tables);
        wire_put_number(&out, options->portable);
        asked[rank] = message_send(&cluster->link, rank, &out);
    }
    watch_task(watch, "waiting for the other processes");
    for (cluster_poll(cluster); !all_ready(cluster, asked) && !watch_poll(watch);
         cluster_poll(cluster))
        clock_sleep(POLL_SECONDS);
    free(asked);
}

static void give_task(Cluster *cluster, int rank) {
    size_t task = 0;
    if (!task_pool_take(cluster->pool, &task)) return;
    WireOut out = message_start(MESSAGE_TASK, cluster->task_set);
    wire_put_number(&out, task);
    if (!message_send(&cluster->link, rank, &out))
        task_pool_finish(cluster->pool, task, (Report){.status = SEARCH_NO_MEMORY});
}

static void hear_report(Cluster *cluster, Message *message) {
    TaskPool *pool = cluster->pool;
    size_t task = (size_t)wire_get_number(&message->in, pool->task_set->tasks - 1);
    if (message->in.failed || pool->tasks[task].done) return;
    Report report = get_report(&message->in, pool->ops.puzzle);
    pool->nodes += report.nodes;
    task_pool_finish(pool, task, report);
    give_task(cluster, message->sender);
}

static void hear(Cluster *cluster, Message *message) {
    bool of_task_set = cluster->pool && message->serial == cluster->task_set;
    if (message->type == MESSAGE_READY) {
        cluster->helpers[message->sender].threads = wire_get_int(&message->in, MOST_THREADS);
    } else if (message->type == MESSAGE_JOB_STATES) {
        dispatch_collect(cluster, message);
    } else if (message->type == MESSAGE_REPORT && of_task_set) {
        hear_report(cluster, message);
    } else if (message->type == MESSAGE_WANT && of_task_set) {
        for (int capacity = wire_get_int(&message->in, 2 * MOST_THREADS); capacity; capacity--)
            give_task(cluster, message->sender);
    }
}

void cluster_poll(Cluster *cluster) {
    if (!cluster) return;
    for (Message message; message_receive(&cluster->link, &message);)
        if (message.sender >= 1 && message.sender <= cluster->helper_count) hear(cluster, &message);
    if (!cluster->queue || cluster->pool) return;
    for (int rank = 1; rank <= cluster->helper_count; rank++)
        if (cluster->helpers[rank].threads && !cluster->helpers[rank].dispatch)
            dispatch_boards(cluster, rank);
}

void cluster_share_task_set(Cluster *cluster, TaskPool *pool) {
    if (!cluster) return;
    if (pool) cluster->task_set = ++cluster->serial;
    cluster->pool = pool;
    for (int rank = 1; rank <= cluster->helper_count; rank++) {
        WireOut out = message_start(pool ? MESSAGE_TASK_SET : MESSAGE_OVER, cluster->task_set);
        if (pool) {
            wire_put_number(&out, pool->ops.puzzle);
            pool->ops.describe(pool->ops.subject, pool->task_set, &out);
        }
        message_send(&cluster->link, rank, &out);
    }
}

void cluster_share_queue(Cluster *cluster, Queue *queue) {
    if (!cluster) return;
    cluster->queue = queue;
    for (int rank = 1; rank <= cluster->helper_count; rank++) cluster->helpers[rank].dispatch = 0;
}
