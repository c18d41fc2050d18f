#include "puzzle/solve/puzzle_all.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/notation/move_line.h"
#include "puzzle/solve/puzzle_job.h"
#include "run/batch.h"

/* Of the cap, for the list. A solution takes about so many bytes in it, in the result and in the
 * caller's JSON. */
enum { LIST_SHARE = 16, SOLUTION_BYTES = 160, STEP_BYTES = 16 };

/* As a job of its own, it gets threads, tables and progress as any does. Returns whether the list
 * is complete. */
static bool fill(SolutionList *list, Job *job, Resources *resources, Monitor *monitor) {
    PuzzleJob instance = {puzzle_job(job)->instance, .list = list};
    int length = job->search.lower_bound;
    Job again = {job->domain, &instance, .may = {.split = true, .split_early = true},
                 .search = {.lower_bound = length, .ceiling = length, .nodes = job->search.nodes},
                 .schedule = job->schedule};
    job_start(&again, job->policy);
    job_follow(&again, &puzzle_job(job)->strategy.general);
    batch_run(&(Batch){resources, monitor, .total = 1}, &again, 1);
    job->search.nodes = again.search.nodes;
    job->seconds += again.seconds;
    bool complete = again.done && again.status == SEARCH_EXHAUSTED;
    again.instance = NULL;
    job_close(&again);
    return complete;
}

static void add_sorted(Result *into, const MoveSet *move_set, uint8_t *moves, size_t count,
                       size_t length) {
    char **texts = calloc(count, sizeof *texts);
    size_t made = 0;
    for (; texts && made < count; made++) {
        texts[made] = move_line_print(move_set, &(Moves){moves + made * length, length, length});
        if (!texts[made]) break;
    }
    if (made < count) result_text(into, NULL, NULL);
    result_own_sorted_texts(into, texts, made);
}

bool puzzle_list_solutions(Job *job, Resources *resources, Monitor *monitor, size_t most,
                           Solutions *solutions) {
    size_t length = job->search.best.count;
    *solutions = (Solutions){.length = length};
    if (!job_is_proven(job)) return true;
    uint64_t room =
        resources->tables.budget.memory / LIST_SHARE / (SOLUTION_BYTES + STEP_BYTES * length) + 1;
    SolutionList list = {.most = most < room ? most : (size_t)room};
    solutions->moves = list.moves = malloc(list.most * length + 1);
    if (!list.moves) return false;
    solutions->complete = !length || fill(&list, job, resources, monitor);
    solutions->count = list.found < list.most ? list.found : list.most;
    if (!solutions->count) {
        if (length) memcpy(list.moves, job->search.best.steps, length);
        solutions->count = 1;
    }
    return true;
}

void puzzle_add_solutions(Result *result, const MoveSet *move_set, const Solutions *solutions) {
    Result *list = result_list(result, "solutions");
    if (solutions->count)
        add_sorted(list, move_set, solutions->moves, solutions->count, solutions->length);
    result_truth(result, "complete", solutions->complete);
}

Result *puzzle_answer_all(Job *job, Resources *resources, Monitor *monitor, size_t most) {
    if (!job->policy || job->failed || job->refusal) return job_answer(job);
    Solutions solutions;
    if (!puzzle_list_solutions(job, resources, monitor, most, &solutions)) return NULL;
    Result *result = job_answer(job);
    if (!loyd_has(result, "error"))
        puzzle_add_solutions(result, puzzle_job(job)->instance.move_set, &solutions);
    free(solutions.moves);
    return result;
}
