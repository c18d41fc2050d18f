#include "run/cluster/helper_jobs.h"

#include <stdlib.h>

#include "run/batch.h"

static bool discard(void *context, Result *result) {
    (void)context;
    loyd_result_free(result);
    return true;
}

static void put_end(WireOut *out, const Job *job) {
    bool searched = job->policy && job->done && !job->failed &&
                    (job->status == SEARCH_FOUND || job->status == SEARCH_STOPPED);
    JobState state = searched ? job_state_of(job) : (JobState){0};
    wire_put_number(out, !searched ? DISPATCH_FAILED : job->hard ? DISPATCH_HARD : DISPATCH_ENDED);
    put_job_state(out, &state);
    wire_put_text(out, job->device);
}

/* The leader takes an answer that ends early to mean that the rest failed. */
bool serve_jobs(const Helping *helping, const Domain *domain, Message *message) {
    Resources *resources = helping->resources;
    WireIn *in = &message->in;
    size_t count = (size_t)wire_get_number(in, in->left);
    Job *jobs = calloc(count + 1, sizeof *jobs);
    if (!jobs) count = 0;
    resources_trim(resources);
    for (Job *job = jobs; count && job < jobs + count; job++) {
        domain->get(job, resources, in);
        job->schedule.limit = wire_get_seconds(in);
        job->schedule.must_prove = wire_get_number(in, 1);
    }
    batch_run(&(Batch){resources, helping->monitor, discard, .total = count,
                       .backends = helping->backends, .from_leader = true},
              jobs, count);

    WireOut out = message_start(MESSAGE_JOB_STATES, message->serial);
    wire_put_number(&out, (uint64_t)backends_threads(&helping->backends, domain, true));
    for (size_t i = 0; i < count; i++) {
        put_end(&out, &jobs[i]);
        job_close(&jobs[i]);
    }
    free(jobs);
    return message_send(helping->link, LEADER, &out);
}
