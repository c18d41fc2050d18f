#include "solver/play/all_solutions.h"

#include <stdio.h>

#include "os/clock.h"
#include "solver/play/enumerate_optimal.h"

/* What a text takes here and in the result, beside its characters, which are in both and in the
 * caller's JSON. */
enum { TEXT_BYTES = 160, TEXT_COPIES = 3 };

typedef struct {
    Oracle *oracle;
    size_t most;
    char **texts;
    size_t count, room;
} List;

static bool make_room(List *list) {
    if (list->count < list->room) return true;
    size_t room = 2 * list->room + 8;
    char **texts = realloc((void *)list->texts, room * sizeof *texts);
    if (!texts) return false;
    list->texts = texts;
    list->room = room;
    return true;
}

static bool add(void *context, const Moves *moves) {
    List *list = context;
    if (list->count == list->most) return false;
    const Question *question = list->oracle->question;
    char *text = make_room(list) ? print_moves(moves, question->board, question->notation) : NULL;
    if (!text) return oracle_no_memory(list->oracle);
    if (list->count && !oracle_reserve(list->oracle, TEXT_BYTES + TEXT_COPIES * strlen(text))) {
        free(text);
        return false;
    }
    list->texts[list->count++] = text;
    snprintf(list->oracle->task, sizeof list->oracle->task, "listing: %zu found", list->count);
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
    snprintf(list->oracle->task, sizeof list->oracle->task, "looking for other ways in %d moves",
             length);
    return descend(list->oracle, &job->search.moves, add, list);
}

Result *shortest_answer(const Batch *batch, Job *job, size_t most) {
    if (!job->ladder || job->failed) return job_answer(job, batch->options);
    Oracle oracle;
    oracle_open(&oracle, batch->workshop, batch->options, &job->question, batch->watch,
                clock_now() + job->limit - job->used);
    List list = {.oracle = &oracle, .most = most};
    bool complete = fill(&list, job);
    job->search.nodes += oracle.nodes;
    job->seconds += oracle.seconds;
    Result *result = job_answer(job, batch->options);
    if (!list.count && loyd_number(result, "optimal") > 0) add(&list, &job->search.moves);
    Result *answer = loyd_has(result, "error") ? NULL : result;
    hand_over(&list, result_list(answer, "solutions"));
    result_truth(answer, "complete", complete);
    return oracle_close(&oracle, result);
}
