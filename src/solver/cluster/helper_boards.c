/* Solves the boards that a leader has lent, as a batch that gives up on the hard ones. */
#include "solver/cluster/helper.h"
#include "solver/solve/batch.h"

typedef struct {
    Options options;
    Entry *entries;
    Job *jobs;
    size_t count;
} Loan;

static bool discard(void *context, Result *result) {
    (void)context;
    loyd_result_free(result);
    return true;
}

static void open_loan(Loan *loan, Resources *resources, WireIn *in) {
    resources_trim(resources);
    for (size_t i = 0; i < loan->count; i++) {
        Entry *entry = &loan->entries[i];
        entry->board = get_board(in);
        entry->goal = get_board(in);
        job_open(&loan->jobs[i], resources, &loan->options, in->failed ? NULL : entry);
        loan->jobs[i].limit = wire_get_seconds(in);
    }
}

static void close_job(Job *job, Entry *entry, WireOut *out) {
    bool searched = job->policy && job->done && !job->failed &&
                    (job->status == SEARCH_FOUND || job->status == SEARCH_STOPPED);
    JobState state = searched ? job_state_of(job) : (JobState){0};
    wire_put_number(out, !searched ? LOAN_FAILED : job->hard ? LOAN_HARD : LOAN_ENDED);
    put_job_state(out, &state);
    job_close(job);
    free(entry->board);
    free(entry->goal);
}

/* The leader takes an answer that ends early to mean that the rest failed. */
void serve_boards(Service *service, Message *message) {
    service_forget(service);
    WireIn *in = &message->in;
    Loan loan = {0};
    loan.options.method = (Method)wire_get_int(in, METHOD_IDA);
    loan.options.metric = (Metric)wire_get_int(in, METRICS - 1);
    Error error;
    bool understood = options_set(&loan.options, "heuristic", wire_get_text(in), &error);
    loan.count = (size_t)wire_get_number(in, in->left);
    loan.entries = calloc(loan.count + 1, sizeof *loan.entries);
    loan.jobs = calloc(loan.count + 1, sizeof *loan.jobs);
    WireOut out = message_start(MESSAGE_JOB_STATES, message->serial);
    if (understood && loan.entries && loan.jobs) {
        Batch batch = {.resources = service->solver->resources,
                       .options = &loan.options,
                       .watch = &service->watch,
                       .take = discard,
                       .total = loan.count,
                       .borrowed = true};
        open_loan(&loan, batch.resources, in);
        batch_run(&batch, loan.jobs, loan.count);
        for (size_t i = 0; i < loan.count; i++) close_job(&loan.jobs[i], &loan.entries[i], &out);
    }
    service->failed = !message_send(&service->link, LEADER, &out);
    options_free(&loan.options);
    free(loan.entries);
    free(loan.jobs);
}
