#include "tile/play/all_solutions.h"

#include <stdio.h>

#include "tile/play/enumerate_optimal.h"

/* What a text takes here and in the result, beside its characters, which are in both and in the
 * caller's JSON. */
enum { TEXT_BYTES = 160, TEXT_COPIES = 3 };

typedef struct {
    BoundedQuery *bounded_query;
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
    const Instance *instance = list->bounded_query->instance;
    char *text = make_room(list) ? print_moves(moves, instance->board, instance->notation) : NULL;
    if (!text) return bounded_query_no_memory(list->bounded_query);
    if (list->count &&
        !bounded_query_reserve(list->bounded_query, TEXT_BYTES + TEXT_COPIES * strlen(text))) {
        free(text);
        return false;
    }
    list->texts[list->count++] = text;
    snprintf(list->bounded_query->task, sizeof list->bounded_query->task, "listing: %zu found",
             list->count);
    return true;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Empties the list into the result, which may be NULL. */
static void hand_over(List *list, Result *into) {
    if (list->count) qsort((void *)list->texts, list->count, sizeof *list->texts, compare_texts);
    for (size_t i = 0; i < list->count; i++) result_own_text(into, NULL, list->texts[i]);
    free((void *)list->texts);
}

/* Returns whether the list is complete. */
static bool fill(List *list, const Job *job) {
    int length = job->search.lower_bound;
    Error error;
    if (!job_is_proven(job) || !job_replay(job, &error)) return false;
    snprintf(list->bounded_query->task, sizeof list->bounded_query->task,
             "looking for other ways in %d moves", length);
    return enumerate_optimal(list->bounded_query, &job->search.best, add, list);
}

Result *shortest_answer(const Batch *batch, Job *job, size_t most) {
    if (!job->policy || job->failed) return job_answer(job);
    BoundedQuery bounded_query;
    bounded_query_follow(&bounded_query, batch, job);
    List list = {.bounded_query = &bounded_query, .most = most};
    bool complete = fill(&list, job);
    job->search.nodes += bounded_query.nodes;
    job->seconds += bounded_query.seconds;
    Result *result = job_answer(job);
    if (!list.count && loyd_number(result, "optimal") > 0) add(&list, &job->search.best);
    Result *answer = loyd_has(result, "error") ? NULL : result;
    hand_over(&list, result_list(answer, "solutions"));
    result_truth(answer, "complete", complete);
    return bounded_query_close(&bounded_query, result);
}
