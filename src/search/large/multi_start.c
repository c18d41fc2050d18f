#include "search/large/multi_start.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "os/clock.h"
#include "os/parallel.h"
#include "search/large/local_search.h"

/* A drift's work is the Manhattan distance times the sum of its width and OVERHEAD. */
enum { OVERHEAD = 18, LEAST_WIDTH = 4, PROBE_WIDTH = 32, MOST_WIDTH = 1 << 20 };
static const double NODES_A_UNIT = 8;
static const double FIRST_SECONDS[METRICS] = {[METRIC_STM] = 0.2e-6, [METRIC_MTM] = 0.3e-6};

/* Timing a drift that can't end in time is worth this much at least. */
static const double LEAST_PROBE_SECONDS = 0.15;

/* A drift that is cut short is wasted, so each is planned for this much of the time left. */
static const double CAUTION = 0.85;

typedef struct {
    const Position *start;
    Metric metric;
    double manhattan;
    size_t width;
    double deadline; /* of a probe, else infinite */
    double polled;
    LocalSearchPace *pace;
    Search *search;
    Search *searches; /* by thread */
    atomic_bool stopped, failed;
} MultiStart;

static bool lead(void *context) {
    MultiStart *flock = context;
    flock->polled = clock_now();
    if (flock->polled > flock->deadline || !flock->search->proceed(flock->search->context))
        flock->stopped = true;
    return !flock->stopped;
}

static bool follow(void *context) {
    return !((MultiStart *)context)->stopped;
}

static void wait_for_others(void *context) {
    if (follow(context)) lead(context);
}

static void run_one(void *context, int worker) {
    MultiStart *flock = context;
    Search *own = &flock->searches[worker];
    own->proceed = worker ? follow : lead;
    own->context = flock;
    if (local_search_run(flock->start, flock->metric, flock->width,
                         flock->pace->seeds + (uint64_t)worker, own) != SEARCH_FOUND)
        flock->failed = true;
}

static void run_all(MultiStart *flock, int threads) {
    Search *search = flock->search;
    for (int i = 0; i < threads; i++)
        flock->searches[i] = (Search){.memory = search_memory(search) / (size_t)threads};
    double start = clock_now();
    parallel_run(threads, run_one, wait_for_others, flock);
    double width = (double)flock->width;
    double done = flock->stopped ? (double)(flock->searches[0].nodes + 1) / (NODES_A_UNIT * width)
                                 : flock->manhattan;
    flock->pace->seconds = (flock->polled - start) / (done * (width + OVERHEAD));
    if (!flock->stopped) flock->pace->width = flock->width;
    flock->pace->seeds += (uint64_t)threads;
    for (int i = 0; i < threads; i++) {
        search->nodes += flock->searches[i].nodes;
        metric_keep_shorter(flock->metric, &search->moves, &flock->searches[i].moves);
    }
}

/* 0 if nothing half as wide as the last would end in time. */
static size_t next_width(const MultiStart *flock, double seconds) {
    const LocalSearchPace *pace = flock->pace;
    double unit = pace->seconds > 0 ? pace->seconds : FIRST_SECONDS[flock->metric];
    double width = seconds * CAUTION / (unit * flock->manhattan) - OVERHEAD;
    if (width < LEAST_WIDTH || 2 * width < (double)pace->width) return 0;
    return width < MOST_WIDTH ? (size_t)width : MOST_WIDTH;
}

bool multi_start_run(const Position *start, const BeamLimits *limits, LocalSearchPace *pace,
                     Search *search) {
    MultiStart flock = {start,
                        limits->metric,
                        position_manhattan(start),
                        .deadline = INFINITY,
                        .pace = pace,
                        .search = search,
                        .searches = calloc((size_t)limits->threads, sizeof(Search))};
    if (!flock.searches) return false;
    double deadline = clock_now() + limits->seconds;
    while (!flock.failed && lead(&flock) &&
           (flock.width = next_width(&flock, deadline - clock_now())))
        run_all(&flock, limits->threads);
    if (!flock.stopped && !pace->seeds && limits->seconds > LEAST_PROBE_SECONDS) {
        flock.width = PROBE_WIDTH;
        flock.deadline = deadline;
        run_all(&flock, limits->threads);
    }
    free(flock.searches);
    return !flock.failed;
}
