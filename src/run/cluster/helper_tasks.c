#include "run/cluster/helper_tasks.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "os/clock.h"
#include "os/parallel.h"

static const double POLL_SECONDS = 50e-6;

typedef struct {
    size_t task;
    Report report;
    atomic_bool done;
    bool sent;
} Slot;

typedef struct {
    const Share *share;
    Slot *slots; /* with room for all of the task set's tasks */
    atomic_size_t received, taken;
    size_t reported; /* every slot before this one is sent */
    bool failed;
    atomic_bool over;
} Inbox;

typedef struct {
    Inbox *inbox;
    int worker;
} Worker;

static void send_reports(Inbox *inbox) {
    for (size_t i = inbox->reported; i < inbox->taken; i++) {
        Slot *slot = &inbox->slots[i];
        if (slot->done && !slot->sent) {
            WireOut out = message_start(MESSAGE_REPORT, inbox->share->serial);
            wire_put_number(&out, slot->task);
            put_report(&out, &slot->report);
            inbox->failed |= !message_send(inbox->share->link, LEADER, &out);
            slot->sent = true;
        }
        inbox->reported += i == inbox->reported && slot->sent;
    }
}

/* Until a task set is over, the leader sends nothing but its tasks. */
static void receive_tasks(Inbox *inbox) {
    size_t tasks = inbox->share->task_set.tasks;
    for (Message message; !inbox->over && message_receive(inbox->share->link, &message);) {
        size_t task = (size_t)wire_get_number(&message.in, tasks);
        size_t count = (size_t)wire_get_number(&message.in, tasks - task);
        inbox->over =
            message.type != MESSAGE_TASKS || message.in.failed || count > tasks - inbox->received;
        for (; count && !inbox->over; count--, inbox->received++)
            inbox->slots[inbox->received].task = task++;
    }
}

static bool proceed(void *context) {
    const Worker *self = context;
    Inbox *inbox = self->inbox;
    if (self->worker == 0 && !inbox->over) {
        send_reports(inbox);
        receive_tasks(inbox);
        if (inbox->failed || monitor_poll(inbox->share->monitor)) inbox->over = true;
    }
    return !inbox->over;
}

static void work(void *context, int worker) {
    Inbox *inbox = context;
    const Share *share = inbox->share;
    for (Worker self = {inbox, worker}; proceed(&self);) {
        size_t next = inbox->taken;
        if (next == inbox->received) {
            clock_sleep(POLL_SECONDS);
        } else if (atomic_compare_exchange_strong(&inbox->taken, &next, next + 1)) {
            Slot *slot = &inbox->slots[next];
            Search search = {.proceed = proceed, .context = &self};
            slot->report = share->domain->proof.perform(
                share->prover, slot->task, &share->resources->workspaces[worker], &search);
            slot->done = true;
        }
    }
}

/* A second task for each thread of an iteration keeps it busy while a report is on its way. */
bool serve_tasks(const Share *share) {
    Inbox inbox = {share, .slots = calloc(share->task_set.tasks + 1, sizeof(Slot))};
    if (!inbox.slots) return true;
    int threads = resources_threads(share->resources);
    WireOut out = message_start(MESSAGE_WANT, share->serial);
    wire_put_number(&out, (uint64_t)(share->task_set.iteration ? 2 * threads : threads));
    if (message_send(share->link, LEADER, &out)) parallel_run(threads, work, NULL, &inbox);
    for (size_t i = 0; i < inbox.received; i++) moves_free(&inbox.slots[i].report.moves);
    free(inbox.slots);
    return !inbox.failed;
}
