#include "run/cluster/dispatch.h"

#include <stdatomic.h>

enum {
    MOST_JOBS_A_THREAD = 256,
    DISPATCHES_A_THREAD = 4, /* they shrink toward a batch's end, so that all finish together */
};

static bool may_dispatch(const Job *job) {
    return !job->dispatched && !job->done && !job->hard && job->may.dispatch;
}

bool dispatch_is_due(const Queue *queue, size_t next) {
    return next < queue->count && queue->held_up >= queue->count &&
           queue->count - queue->head >= 2 && queue->jobs[next].may.dispatch;
}

static Dispatch take_range(Queue *queue, int threads, uint64_t serial) {
    size_t next = queue->next;
    if (!dispatch_is_due(queue, next)) return (Dispatch){0};
    size_t each = (queue->count - next) / ((size_t)queue->all_threads * DISPATCHES_A_THREAD) + 1;
    size_t size = (each < MOST_JOBS_A_THREAD ? each : MOST_JOBS_A_THREAD) * (size_t)threads;
    size_t first = atomic_fetch_add(&queue->next, size);
    if (first >= queue->count) return (Dispatch){0};
    return (Dispatch){serial, first, first + size < queue->count ? first + size : queue->count};
}

/* Jobs in the range that can't be sent are the leader's own in its next pass. */
Dispatch dispatch_send(Queue *queue, const Link *link, int rank, int threads, uint64_t serial) {
    Dispatch dispatch = take_range(queue, threads, serial);
    if (!dispatch.serial) return dispatch;
    Job *first = queue->jobs + dispatch.first, *end = queue->jobs + dispatch.end;
    size_t count = 0;
    for (const Job *job = first; job < end; job++) count += may_dispatch(job);
    WireOut out = message_start(MESSAGE_JOBS, serial);
    wire_put_text(&out, first->domain->name);
    wire_put_number(&out, count);
    for (const Job *job = first; job < end; job++) {
        if (!may_dispatch(job)) continue;
        job->domain->put(job, &out);
        wire_put_seconds(&out, schedule_left(&job->schedule));
        wire_put_number(&out, job->schedule.must_prove);
    }
    if (!message_send(link, rank, &out)) return (Dispatch){0};
    for (Job *job = first; job < end; job++) {
        if (!may_dispatch(job)) continue;
        job->begun = true;
        job->dispatched = serial;
    }
    return dispatch;
}

/* A job is done meanwhile if the leader found that its tables can't be had. One that a helper
 * failed at isn't sent again. */
static void take_back(Queue *queue, Job *job, WireIn *in, DeviceName *name) {
    DispatchEnd end = (DispatchEnd)wire_get_int(in, DISPATCH_FAILED);
    JobState state = get_job_state(in);
    const char *device = get_device_name(in, name);
    if (device) job->device = device;
    bool given = !job->done && !in->failed && end != DISPATCH_FAILED &&
                 moves_suit(&state.best, job->domain) && job_state_give(&state, job);
    moves_free(&state.best);
    job->may.dispatch = given;
    if (given) job->schedule.used += state.seconds;
    if (given && end == DISPATCH_ENDED && !job->done) job_finish(job, SEARCH_STOPPED);
    if (!job->done) queue_hold_up(queue, job);
    job->dispatched = 0;
}

void dispatch_collect(Queue *queue, Dispatch dispatch, WireIn *in, DeviceName *name) {
    for (Job *job = queue->jobs + dispatch.first; job < queue->jobs + dispatch.end; job++)
        if (job->dispatched == dispatch.serial) take_back(queue, job, in, name);
}
