/* Solves the boards that a leader has sent, as a batch that gives up on the hard ones. */
#include "run/batch.h"
#include "run/cluster/helper.h"

typedef struct {
    Options options;
    Entry *entries;
    Job *jobs;
    size_t count;
} Dispatch;

static bool discard(void *context, Result *result) {
    (void)context;
    loyd_result_free(result);
    return true;
}

static void get_dispatch(Dispatch *dispatch, Resources *resources, WireIn *in) {
    resources_trim(resources);
    for (size_t i = 0; i < dispatch->count; i++) {
        Entry *entry = &dispatch->entries[i];
        entry->board = get_board(in);
        entry->goal = get_board(in);
        job_open(&dispatch->jobs[i], resources, &dispatch->options, in->failed ? NULL : entry);
        dispatch->jobs[i].limit = wire_get_seconds(in);
    }
}

static void close_job(Job *job, Entry *entry, WireOut *out) {
    bool searched = job->policy && job->done && !job->failed &&
                    (job->status == SEARCH_FOUND || job->status == SEARCH_STOPPED);
    JobState state = searched ? job_state_of(job) : (JobState){0};
    wire_put_number(out, !searched ? DISPATCH_FAILED : job->hard ? DISPATCH_HARD : DISPATCH_ENDED);
    put_job_state(out, &state);
    job_close(job);
    free(entry->board);
    free(entry->goal);
}

/* The leader takes an answer that ends early to mean that the rest failed. */
void serve_boards(HelperState *helper, Message *message) {
    helper_release_board(helper);
    WireIn *in = &message->in;
    Dispatch dispatch = {0};
    dispatch.options.method = (Method)wire_get_int(in, METHOD_IDA);
    dispatch.options.metric = (Metric)wire_get_int(in, METRICS - 1);
    Error error;
    bool understood = options_set(&dispatch.options, "heuristic", wire_get_text(in), &error);
    dispatch.count = (size_t)wire_get_number(in, in->left);
    dispatch.entries = calloc(dispatch.count + 1, sizeof *dispatch.entries);
    dispatch.jobs = calloc(dispatch.count + 1, sizeof *dispatch.jobs);
    WireOut out = message_start(MESSAGE_JOB_STATES, message->serial);
    if (understood && dispatch.entries && dispatch.jobs) {
        Batch batch = {.resources = helper->solver->resources,
                       .options = &dispatch.options,
                       .watch = &helper->watch,
                       .take = discard,
                       .total = dispatch.count,
                       .dispatched = true};
        get_dispatch(&dispatch, batch.resources, in);
        batch_run(&batch, dispatch.jobs, dispatch.count);
        for (size_t i = 0; i < dispatch.count; i++)
            close_job(&dispatch.jobs[i], &dispatch.entries[i], &out);
    }
    helper->failed = !message_send(&helper->link, LEADER, &out);
    options_free(&dispatch.options);
    free(dispatch.entries);
    free(dispatch.jobs);
}
