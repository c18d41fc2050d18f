#include "tile/play/all_solutions.h"

#include <stdio.h>

#include "tile/play/enumerate_optimal.h"

/* What a text takes here and in the result, beside its characters, which are in both and in the
 * caller's JSON. */
enum { TEXT_BYTES = 160, TEXT_COPIES = 3 };

typedef struct {
    QueryRunner *runner;
    size_t most;
    char **texts;
    size_t count, capacity;
} List;

static bool make_room(List *list) {
    if (list->count < list->capacity) return true;
    size_t capacity = 2 * list->capacity + 8;
    char **texts = realloc((void *)list->texts, capacity * sizeof *texts);
    if (!texts) return false;
    list->texts = texts;
    list->capacity = capacity;
    return true;
}

static bool add(void *context, const Moves *moves) {
    List *list = context;
    if (list->count == list->most) return false;
    const Instance *instance = list->runner->instance;
    char *text = make_room(list) ? instance_print_moves(instance, moves, instance->board) : NULL;
    if (!text) return query_runner_no_memory(list->runner);
    if (list->count &&
        !query_runner_reserve(list->runner, TEXT_BYTES + TEXT_COPIES * strlen(text))) {
        free(text);
        return false;
    }
    list->texts[list->count++] = text;
    snprintf(list->runner->task, sizeof list->runner->task, "listing: %zu found", list->count);
    return true;
}

/* Returns whether the list is complete. */
static bool fill(List *list, const Job *job) {
    int length = job->search.lower_bound;
    Error error;
    if (!job_is_proven(job) || !job_replay(job, &error)) return false;
    snprintf(list->runner->task, sizeof list->runner->task, "looking for other ways of length %d",
             length);
    return enumerate_optimal(list->runner, &job->search.best, add, list);
}

Result *all_solutions_answer(const Batch *batch, Job *job, size_t most) {
    if (!job->policy || job->failed) return job_answer(job);
    QueryRunner runner;
    query_runner_follow(&runner, batch, job);
    List list = {.runner = &runner, .most = most};
    bool complete = fill(&list, job);
    if (!job->search.counted) job->search.nodes = runner.nodes;
    job->seconds += runner.seconds;
    Result *result = job_answer(job);
    if (!list.count && loyd_number(result, "optimal") > 0) add(&list, &job->search.best);
    Result *answer = loyd_has(result, "error") ? NULL : result;
    result_own_sorted_texts(result_list(answer, "solutions"), list.texts, list.count);
    result_truth(answer, "complete", complete);
    return query_runner_close(&runner, result);
}
