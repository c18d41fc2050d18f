/* Does a helper's share of a round. The calling thread fills an inbox with tasks and sends back
 * their reports, between spells of its own searching; all threads take from the inbox. */
#include "os/clock.h"
#include "os/parallel.h"
#include "solver/cluster/helper.h"
#include "solver/cube/cube_tasks.h"

static const double POLL_SECONDS = 50e-6;

typedef struct {
    size_t task;
    Report report;
    atomic_bool done;
    bool sent;
} Slot;

typedef struct {
    Service *service;
    uint64_t serial;
    TaskSet task_set;
    TaskOps ops;
    Cube cube;
    CubeSubject subject; /* if the round is that cube's */
    Slot *inbox;         /* with room for all of the round's tasks */
    atomic_size_t received, taken;
    size_t reported; /* every slot before this one is sent */
    atomic_bool over;
} Share;

typedef struct {
    Share *share;
    int worker;
} Post;

static void send_reports(Share *share) {
    for (size_t i = share->reported; i < share->taken; i++) {
        Slot *slot = &share->inbox[i];
        if (slot->done && !slot->sent) {
            WireOut out = message_start(MESSAGE_REPORT, share->serial);
            wire_put_number(&out, slot->task);
            put_report(&out, &slot->report);
            share->service->failed |= !message_send(&share->service->link, LEADER, &out);
            slot->sent = true;
        }
        share->reported += i == share->reported && slot->sent;
    }
}

/* Until a round is over, the leader sends nothing but its tasks. */
static void tend(Share *share) {
    Service *service = share->service;
    if (!share->over) send_reports(share);
    for (Message message; !share->over && message_receive(&service->link, &message);) {
        size_t task = (size_t)wire_get_number(&message.in, share->task_set.tasks - 1);
        if (message.type != MESSAGE_TASK || message.in.failed ||
            share->received == share->task_set.tasks) {
            share->over = true;
        } else {
            share->inbox[share->received].task = task;
            share->received++;
        }
    }
    if (service->failed || watch_poll(&service->watch)) share->over = true;
}

static bool proceed(void *context) {
    const Post *post = context;
    if (post->worker == 0) tend(post->share);
    return !post->share->over;
}

static void work(void *context, int worker) {
    Share *share = context;
    for (Post post = {share, worker}; proceed(&post);) {
        size_t next = share->taken;
        if (next == share->received) {
            clock_sleep(POLL_SECONDS);
        } else if (atomic_compare_exchange_strong(&share->taken, &next, next + 1)) {
            Slot *slot = &share->inbox[next];
            Search search = {.proceed = proceed, .context = &post};
            slot->report = share->ops.perform(share->ops.subject, &share->task_set, slot->task,
                                              worker, &search);
            slot->done = true;
        }
    }
}

static bool same_board(const Configs *configs, const Position *position, const Heuristic *first) {
    return configs->resources && heuristic_equal(&configs->first, first) &&
           memcmp(configs->positions[0]->homes, position->homes,
                  (size_t)shape_cells(position->shape) * sizeof *position->homes) == 0;
}

static bool prepare(Service *service, const Position *position, const Heuristic *first,
                    const TaskSet *task_set) {
    Resources *resources = service->solver->resources;
    Error error;
    if (!same_board(&service->configs, position, first)) {
        service_forget(service);
        if (!resources_make_room(resources, first, &error) ||
            !configs_init(&service->configs, resources, position, first)) {
            service_forget(service);
            return false;
        }
    }
    return configs_follow(&service->configs, task_set, &service->watch, &error);
}

static bool join_board(Share *share, WireIn *in) {
    Heuristic first;
    Position *position = get_task_set(in, &first, &share->task_set);
    bool ready = position && prepare(share->service, position, &first, &share->task_set);
    free(position);
    if (ready) share->ops = configs_task_ops(&share->service->configs);
    return ready;
}

static bool join_cube(Share *share, WireIn *in) {
    Resources *resources = share->service->solver->resources;
    int tier = get_cube_task_set(in, &share->cube, &share->task_set);
    service_forget(share->service);
    Error error;
    if (in->failed ||
        !resources_upgrade_prune_table(resources, tier, &share->service->watch, &error))
        return false;
    share->subject = (CubeSubject){&share->cube, &resources->prune_tables};
    share->ops = cube_task_ops(&share->subject, resources->tables.budget.threads);
    return true;
}

/* A helper that can't prepare just asks for no task. A second task for each thread of an iteration
 * keeps it busy while a report is on its way. */
void serve_task_set(Service *service, Message *message) {
    Share share = {.service = service, .serial = message->serial};
    Puzzle puzzle = (Puzzle)wire_get_int(&message->in, PUZZLE_CUBE);
    if ((puzzle == PUZZLE_CUBE ? join_cube : join_board)(&share, &message->in))
        share.inbox = calloc(share.task_set.tasks + 1, sizeof *share.inbox);
    if (!share.inbox) return;

    int threads = share.ops.threads;
    WireOut out = message_start(MESSAGE_WANT, share.serial);
    wire_put_number(&out,
                    (uint64_t)(share.task_set.kind == TASK_SET_ITERATION ? 2 * threads : threads));
    if (message_send(&service->link, LEADER, &out)) parallel_run(threads, work, NULL, &share);
    for (size_t i = 0; i < share.received; i++) moves_free(&share.inbox[i].report.moves);
    free(share.inbox);
}
