#include "solver/proof/task_pool.h"

#include <stdlib.h>

#include "os/clock.h"
#include "os/parallel.h"

/* While it waits for tasks that helpers have taken. */
static const double POLL_SECONDS = 50e-6;

typedef struct {
    Crew *crew;
    int worker;
    Search search;
    uint64_t counted; /* of its nodes, in the crew's */
} Labour;

bool crew_init(Crew *crew, Performer performer, const Round *round, size_t first) {
    *crew = (Crew){.performer = performer,
                   .round = round,
                   .tasks = calloc(round->tasks + 1, sizeof(Task)),
                   .settled = first,
                   .next = first,
                   .finished = first};
    return crew->tasks != NULL;
}

void crew_release(Crew *crew) {
    for (size_t i = 0; crew->tasks && i < crew->round->tasks; i++)
        moves_free(&crew->tasks[i].report.moves);
    free(crew->tasks);
}

static void settle(Crew *crew) {
    while (crew->tasks[crew->settled].done &&
           crew->tasks[crew->settled].report.ending == SEARCH_EXHAUSTED)
        crew->settled++;
}

static void tend(void *context) {
    Crew *crew = context;
    settle(crew);
    if (!crew->over && !crew->proceed(crew->context, crew)) crew->over = true;
}

static bool proceed(void *context) {
    Labour *labour = context;
    labour->crew->nodes += labour->search.nodes - labour->counted;
    labour->counted = labour->search.nodes;
    if (labour->worker == 0) tend(labour->crew);
    return !labour->crew->over;
}

bool crew_take(Crew *crew, size_t *task) {
    return !crew->over && (*task = crew->next++) < crew->round->tasks;
}

void crew_finish(Crew *crew, size_t task, Report report) {
    crew->tasks[task].report = report;
    crew->tasks[task].done = true;
    crew->finished++;
    if (crew->round->kind == ROUND_SWEEP && report.ending != SEARCH_EXHAUSTED) crew->over = true;
}

static void work(void *context, int worker) {
    Crew *crew = context;
    const Performer *performer = &crew->performer;
    for (size_t task = 0; crew_take(crew, &task);) {
        Labour labour = {crew, worker, {.proceed = proceed, .context = &labour}, 0};
        crew_finish(
            crew, task,
            performer->perform(performer->subject, crew->round, task, worker, &labour.search));
        proceed(&labour);
    }
}

static Ending ending_of(const Crew *crew) {
    Ending ending = crew->settled == crew->round->tasks ? SEARCH_EXHAUSTED : SEARCH_STOPPED;
    for (size_t i = crew->settled; i < crew->round->tasks; i++) {
        const Task *task = &crew->tasks[i];
        if (task->done && task->report.ending == SEARCH_FOUND) return SEARCH_FOUND;
        if (task->done && task->report.ending == SEARCH_NO_MEMORY) ending = SEARCH_NO_MEMORY;
    }
    return ending;
}

Ending crew_run(Crew *crew) {
    size_t left = crew->round->tasks - crew->settled;
    int threads = crew->performer.threads;
    team_run(left < (size_t)threads ? (int)left : threads, work, tend, crew);
    for (; !crew->over && crew->finished < crew->round->tasks; tend(crew))
        clock_sleep(POLL_SECONDS);
    settle(crew);
    return ending_of(crew);
}
