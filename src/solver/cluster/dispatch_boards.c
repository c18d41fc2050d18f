/* Lends whole boards to a helper, which solves the easy ones and gives back the hard. */
#include "solver/cluster/leader.h"

enum {
    MOST_BOARDS_A_THREAD = 256,
    LOANS_A_HAND = 4, /* loans shrink toward a batch's end, so that all finish together */
};

/* A loan has one metric, but a board may have come with its own. */
static bool is_lendable(const Job *job, const Options *options) {
    return job->instance.metric == options->metric && !job->lent && !job->done && !job->hard &&
           !job->kept;
}

static size_t loan_size(const Cluster *cluster, int threads) {
    const Queue *queue = cluster->queue;
    size_t next = queue->next;
    if (next >= queue->count || queue->held_up < queue->count || queue->count - queue->head < 2)
        return 0;
    size_t each = (queue->count - next) / ((size_t)queue_threads(queue) * LOANS_A_HAND) + 1;
    return (each < MOST_BOARDS_A_THREAD ? each : MOST_BOARDS_A_THREAD) * (size_t)threads;
}

static void put_loan(WireOut *out, const Options *options, const Job *jobs, size_t count) {
    size_t lent = 0;
    for (size_t i = 0; i < count; i++) lent += is_lendable(&jobs[i], options);
    wire_put_number(out, options->method);
    wire_put_number(out, options->metric);
    wire_put_text(out, options->heuristic);
    wire_put_number(out, lent);
    for (const Job *job = jobs; job < jobs + count; job++) {
        if (!is_lendable(job, options)) continue;
        put_board(out, job->instance.board);
        put_board(out, job->instance.goal);
        wire_put_seconds(out, job->limit - job->used);
    }
}

/* Jobs in the range that can't be lent are the leader's own in its next pass. */
void loan_offer(Cluster *cluster, int rank) {
    Queue *queue = cluster->queue;
    Helper *helper = &cluster->helpers[rank];
    size_t size =
        queue->batch->options->method > METHOD_IDA ? 0 : loan_size(cluster, helper->threads);
    size_t first = size ? atomic_fetch_add(&queue->next, size) : queue->count;
    if (first >= queue->count) return;
    size_t end = first + size < queue->count ? first + size : queue->count;

    WireOut out = message_start(MESSAGE_BOARDS, ++cluster->serial);
    put_loan(&out, queue->batch->options, queue->jobs + first, end - first);
    if (!message_send(&cluster->link, rank, &out)) return;
    *helper = (Helper){helper->threads, cluster->serial, first, end};
    for (Job *job = queue->jobs + first; job < queue->jobs + end; job++) {
        if (!is_lendable(job, queue->batch->options)) continue;
        job->begun = true;
        job->lent = rank;
    }
}

/* A job is done meanwhile if the leader found that its tables can't be had. */
static void take_back(Queue *queue, Job *job, WireIn *in) {
    LoanEnd end = (LoanEnd)wire_get_int(in, LOAN_FAILED);
    JobState state = get_job_state(in, PUZZLE_BOARD);
    job->kept = job->done || in->failed || end == LOAN_FAILED || !job_state_give(&state, job);
    moves_free(&state.moves);
    if (!job->kept) job->used += state.seconds;
    if (!job->kept && end == LOAN_ENDED && !job->done) job_finish(job, SEARCH_STOPPED);
    if (!job->done) queue_hold_up(queue, job);
    job->lent = 0;
}

void loan_settle(Cluster *cluster, Message *message) {
    Helper *helper = &cluster->helpers[message->sender];
    if (!cluster->queue || !helper->loan || message->serial != helper->loan) return;
    helper->loan = 0;
    for (Job *job = cluster->queue->jobs + helper->first; job < cluster->queue->jobs + helper->end;
         job++)
        if (job->lent == message->sender) take_back(cluster->queue, job, &message->in);
}
