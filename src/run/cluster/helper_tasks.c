#include "run/cluster/helper_tasks.h"

#include <math.h>
#include <stdlib.h>

#include "run/threads.h"

typedef struct {
    const Helping *helping;
    Backends backends;
    TaskPool *pool;
    uint64_t serial;
    bool *sent;
    size_t reported; /* every task before this one is sent */
    int wanted;      /* tasks that it has asked to hold at once */
    bool failed;
} Share;

static void send_to_leader(Share *share, WireOut *out) {
    share->failed |= !message_send(share->helping->link, LEADER, out);
}

/* A second task for each thread of an iteration keeps it busy while a report is on its way. A
 * device may join at any time. */
static void ask_for_tasks(Share *share) {
    const TaskPool *pool = share->pool;
    int all = backends_threads(&share->backends, pool->domain, true);
    int wanted = pool->task_set.iteration ? 2 * all : resources_threads(share->helping->resources);
    if (wanted <= share->wanted) return;
    WireOut out = message_start(MESSAGE_WANT, share->serial);
    wire_put_number(&out, (uint64_t)(wanted - share->wanted));
    wire_put_number(&out, (uint64_t)all);
    share->wanted = wanted;
    message_send(share->helping->link, LEADER, &out);
}

static void send_reports(Share *share) {
    const TaskPool *pool = share->pool;
    for (size_t i = share->reported; i < pool->next; i++) {
        if (pool->tasks[i].done && !share->sent[i]) {
            WireOut out = message_start(MESSAGE_REPORT, share->serial);
            wire_put_number(&out, pool->numbers[i]);
            put_report(&out, &pool->tasks[i].report);
            wire_put_text(&out, pool->device);
            send_to_leader(share, &out);
            share->sent[i] = true;
        }
        share->reported += i == share->reported && share->sent[i];
    }
}

/* Until a task set is over, the leader sends nothing but its tasks. Returns whether it goes on. */
static bool receive_tasks(const Share *share) {
    TaskPool *pool = share->pool;
    size_t tasks = pool->task_set.tasks;
    for (Message message; message_receive(share->helping->link, &message);) {
        size_t task = (size_t)wire_get_number(&message.in, tasks);
        size_t count = (size_t)wire_get_number(&message.in, tasks - task);
        if (message.type != MESSAGE_TASKS || message.in.failed || count > tasks - pool->available)
            return false;
        for (size_t i = 0; i < count; i++) pool->numbers[pool->available + i] = task + i;
        pool->available += count;
    }
    return true;
}

static bool proceed(void *context) {
    Share *share = context;
    ask_for_tasks(share);
    send_reports(share);
    if (!receive_tasks(share)) return false;
    backends_poll(&share->backends);
    return !share->failed && !monitor_poll(share->helping->monitor);
}

bool serve_tasks(const Helping *helping, TaskPool *pool, uint64_t serial) {
    Threads threads = threads_of(helping->resources);
    Share share = {helping, helping->backends, pool, serial,
                   .sent = calloc(pool->task_set.tasks + 1, sizeof(bool))};
    backends_add(&share.backends, &threads.backend);
    pool->seconds = INFINITY;
    pool->proceed = proceed;
    pool->context = &share;
    pool->numbers = calloc(pool->task_set.tasks + 1, sizeof *pool->numbers);
    if (share.sent && pool->numbers && task_pool_init(pool, 0)) {
        task_pool_run(pool, &share.backends);
        task_pool_release(pool);
    }
    free(pool->numbers);
    free(share.sent);
    return !share.failed;
}
