/* Sends whole boards to a helper, which solves the easy ones and gives back the hard. */
#include "run/cluster/leader.h"

enum {
    MOST_BOARDS_A_THREAD = 256,
    DISPATCHES_A_THREAD = 4, /* loans shrink toward a batch's end, so that all finish together */
};

/* A dispatch has one metric, but a board may have come with its own. */
static bool may_dispatch(const Job *job, const Options *options) {
    return job->instance.metric == options->metric && !job->dispatched_to && !job->done &&
           !job->hard && !job->kept;
}

static size_t dispatch_size(const Cluster *cluster, int threads) {
    const Queue *queue = cluster->queue;
    size_t next = queue->next;
    if (next >= queue->count || queue->held_up < queue->count || queue->count - queue->head < 2)
        return 0;
    size_t each = (queue->count - next) / ((size_t)queue_threads(queue) * DISPATCHES_A_THREAD) + 1;
    return (each < MOST_BOARDS_A_THREAD ? each : MOST_BOARDS_A_THREAD) * (size_t)threads;
}

static void put_dispatch(WireOut *out, const Options *options, const Job *jobs, size_t count) {
    size_t dispatched_to = 0;
    for (size_t i = 0; i < count; i++) dispatched_to += may_dispatch(&jobs[i], options);
    wire_put_number(out, options->method);
    wire_put_number(out, options->metric);
    wire_put_text(out, options->heuristic);
    wire_put_number(out, dispatched_to);
    for (const Job *job = jobs; job < jobs + count; job++) {
        if (!may_dispatch(job, options)) continue;
        put_board(out, job->instance.board);
        put_board(out, job->instance.goal);
        wire_put_seconds(out, job->limit - job->used);
    }
}

/* Jobs in the range that can't be sent are the leader's own in its next pass. */
void dispatch_boards(Cluster *cluster, int rank) {
    Queue *queue = cluster->queue;
    Helper *helper = &cluster->helpers[rank];
    size_t size =
        queue->batch->options->method > METHOD_IDA ? 0 : dispatch_size(cluster, helper->threads);
    size_t first = size ? atomic_fetch_add(&queue->next, size) : queue->count;
    if (first >= queue->count) return;
    size_t end = first + size < queue->count ? first + size : queue->count;

    WireOut out = message_start(MESSAGE_BOARDS, ++cluster->serial);
    put_dispatch(&out, queue->batch->options, queue->jobs + first, end - first);
    if (!message_send(&cluster->link, rank, &out)) return;
    *helper = (Helper){helper->threads, cluster->serial, first, end};
    for (Job *job = queue->jobs + first; job < queue->jobs + end; job++) {
        if (!may_dispatch(job, queue->batch->options)) continue;
        job->begun = true;
        job->dispatched_to = rank;
    }
}

/* A job is done meanwhile if the leader found that its tables can't be had. */
static void take_back(Queue *queue, Job *job, WireIn *in) {
    DispatchEnd end = (DispatchEnd)wire_get_int(in, DISPATCH_FAILED);
    JobState state = get_job_state(in, PUZZLE_BOARD);
    job->kept = job->done || in->failed || end == DISPATCH_FAILED || !job_state_give(&state, job);
    moves_free(&state.moves);
    if (!job->kept) job->used += state.seconds;
    if (!job->kept && end == DISPATCH_ENDED && !job->done) job_finish(job, SEARCH_STOPPED);
    if (!job->done) queue_hold_up(queue, job);
    job->dispatched_to = 0;
}

void dispatch_collect(Cluster *cluster, Message *message) {
    Helper *helper = &cluster->helpers[message->sender];
    if (!cluster->queue || !helper->dispatch || message->serial != helper->dispatch) return;
    helper->dispatch = 0;
    for (Job *job = cluster->queue->jobs + helper->first; job < cluster->queue->jobs + helper->end;
         job++)
        if (job->dispatched_to == message->sender) take_back(cluster->queue, job, &message->in);
}
