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

static void open_loan(Loan *loan, Workshop *workshop, WireIn *in) {
    workshop_trim(workshop);
    for (size_t i = 0; i < loan->count; i++) {
        Entry *entry = &loan->entries[i];
        entry->board = get_board(in);
        entry->goal = get_board(in);
        job_open(&loan->jobs[i], workshop, &loan->options, in->failed ? NULL : entry);
        loan->jobs[i].limit = wire_get_seconds(in);
    }
}

static void close_job(Job *job, Entry *entry, WireOut *out) {
    bool searched = job->ladder && job->done && !job->failed &&
                    (job->ending == SEARCH_FOUND || job->ending == SEARCH_STOPPED);
    Standing standing = searched ? standing_of(job) : (Standing){0};
    wire_put_number(out, !searched ? LOAN_FAILED : job->hard ? LOAN_HARD : LOAN_ENDED);
    put_standing(out, &standing);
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
    WireOut out = message_start(SAY_STANDINGS, message->serial);
    if (understood && loan.entries && loan.jobs) {
        Batch batch = {.workshop = service->solver->workshop,
                       .options = &loan.options,
                       .watch = &service->watch,
                       .take = discard,
                       .total = loan.count,
                       .borrowed = true};
        open_loan(&loan, batch.workshop, in);
        batch_run(&batch, loan.jobs, loan.count);
        for (size_t i = 0; i < loan.count; i++) close_job(&loan.jobs[i], &loan.entries[i], &out);
    }
    service->failed = !message_send(&service->link, LEADER, &out);
    options_free(&loan.options);
    free(loan.entries);
    free(loan.jobs);
}
