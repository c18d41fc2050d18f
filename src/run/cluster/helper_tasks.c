/* Does a helper's share of a task set. The calling thread fills an inbox with tasks and sends back
 * their reports, between slices of its own searching; all threads take from the inbox. */
#include "cube/solve/cube_tasks.h"
#include "os/clock.h"
#include "os/parallel.h"
#include "run/cluster/helper.h"

static const double POLL_SECONDS = 50e-6;

typedef struct {
    size_t task;
    Report report;
    atomic_bool done;
    bool sent;
} Slot;

typedef struct {
    HelperState *helper;
    uint64_t serial;
    TaskSet task_set;
    TaskOps ops;
    Cube cube;
    CubeSubject subject; /* if the task set is that cube's */
    Slot *inbox;         /* with room for all of the task set's tasks */
    atomic_size_t received, taken;
    size_t reported; /* every slot before this one is sent */
    atomic_bool over;
} Share;

typedef struct {
    Share *share;
    int worker;
} HelperThread;

static void send_reports(Share *share) {
    for (size_t i = share->reported; i < share->taken; i++) {
        Slot *slot = &share->inbox[i];
        if (slot->done && !slot->sent) {
            WireOut out = message_start(MESSAGE_REPORT, share->serial);
            wire_put_number(&out, slot->task);
            put_report(&out, &slot->report);
            share->helper->failed |= !message_send(&share->helper->link, LEADER, &out);
            slot->sent = true;
        }
        share->reported += i == share->reported && slot->sent;
    }
}

/* Until a task set is over, the leader sends nothing but its tasks. */
static void poll_progress(Share *share) {
    HelperState *helper = share->helper;
    if (!share->over) send_reports(share);
    for (Message message; !share->over && message_receive(&helper->link, &message);) {
        size_t task = (size_t)wire_get_number(&message.in, share->task_set.tasks - 1);
        if (message.type != MESSAGE_TASK || message.in.failed ||
            share->received == share->task_set.tasks) {
            share->over = true;
        } else {
            share->inbox[share->received].task = task;
            share->received++;
        }
    }
    if (helper->failed || watch_poll(&helper->watch)) share->over = true;
}

static bool proceed(void *context) {
    const HelperThread *thread = context;
    if (thread->worker == 0) poll_progress(thread->share);
    return !thread->share->over;
}

static void work(void *context, int worker) {
    Share *share = context;
    for (HelperThread thread = {share, worker}; proceed(&thread);) {
        size_t next = share->taken;
        if (next == share->received) {
            clock_sleep(POLL_SECONDS);
        } else if (atomic_compare_exchange_strong(&share->taken, &next, next + 1)) {
            Slot *slot = &share->inbox[next];
            Search search = {.proceed = proceed, .context = &thread};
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

static bool prepare(HelperState *helper, const Position *position, const Heuristic *first,
                    const TaskSet *task_set) {
    Resources *resources = helper->solver->resources;
    Error error;
    if (!same_board(&helper->configs, position, first)) {
        helper_release_board(helper);
        if (!resources_make_room(resources, first, &error) ||
            !configs_init(&helper->configs, resources, position, first)) {
            helper_release_board(helper);
            return false;
        }
    }
    return configs_follow(&helper->configs, task_set, &helper->watch, &error);
}

static bool join_board(Share *share, WireIn *in) {
    Heuristic first;
    Position *position = get_task_set(in, &first, &share->task_set);
    bool ready = position && prepare(share->helper, position, &first, &share->task_set);
    free(position);
    if (ready) share->ops = configs_task_ops(&share->helper->configs);
    return ready;
}

static bool join_cube(Share *share, WireIn *in) {
    Resources *resources = share->helper->solver->resources;
    int tier = get_cube_task_set(in, &share->cube, &share->task_set);
    helper_release_board(share->helper);
    Error error;
    if (in->failed ||
        !resources_upgrade_prune_table(resources, tier, &share->helper->watch, &error))
        return false;
    share->subject = (CubeSubject){&share->cube, &resources->prune_tables};
    share->ops = cube_task_ops(&share->subject, resources->tables.budget.threads);
    return true;
}

/* A helper that can't prepare just asks for no task. A second task for each thread of an iteration
 * keeps it busy while a report is on its way. */
void serve_task_set(HelperState *helper, Message *message) {
    Share share = {.helper = helper, .serial = message->serial};
    Puzzle puzzle = (Puzzle)wire_get_int(&message->in, PUZZLE_CUBE);
    if ((puzzle == PUZZLE_CUBE ? join_cube : join_board)(&share, &message->in))
        share.inbox = calloc(share.task_set.tasks + 1, sizeof *share.inbox);
    if (!share.inbox) return;

    int threads = share.ops.threads;
    WireOut out = message_start(MESSAGE_WANT, share.serial);
    wire_put_number(&out,
                    (uint64_t)(share.task_set.kind == TASK_SET_ITERATION ? 2 * threads : threads));
    if (message_send(&helper->link, LEADER, &out)) parallel_run(threads, work, NULL, &share);
    for (size_t i = 0; i < share.received; i++) moves_free(&share.inbox[i].report.moves);
    free(share.inbox);
}
