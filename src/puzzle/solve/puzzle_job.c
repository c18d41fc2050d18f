#include "puzzle/solve/puzzle_job.h"

SearchStatus puzzle_job_refuse(Job *job, const char *explanation) {
    job->refusal = puzzle_instance_result(&puzzle_job(job)->instance, LOYD_NO, "unsolvable");
    result_text(job->refusal, "explanation", explanation);
    if (job->search.counted) {
        result_integer(job->refusal, "nodes", (int64_t)job->search.nodes);
        counts_report(&job->search.counts, job->refusal);
    }
    return job->refusal ? SEARCH_CIRCLE : SEARCH_NO_MEMORY;
}
