#include "tile/large/multi_start.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "os/clock.h"
#include "os/parallel.h"
#include "tile/large/local_search.h"

/* A local search's work is the Manhattan distance times the sum of its width and OVERHEAD. */
enum { OVERHEAD = 18, LEAST_WIDTH = 4, PROBE_WIDTH = 32, MOST_WIDTH = 1 << 20 };
static const double NODES_A_UNIT = 8;
static const double FIRST_SECONDS[METRICS] = {[METRIC_STM] = 0.2e-6, [METRIC_MTM] = 0.3e-6};

/* Timing a search that can't end in time is worth this much at least. */
static const double LEAST_PROBE_SECONDS = 0.15;

/* A search that is cut short is wasted, so each is planned for this much of the time left. */
static const double PLANNED_SHARE = 0.85;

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

static bool poll_caller(void *context) {
    MultiStart *self = context;
    self->polled = clock_now();
    if (self->polled > self->deadline || !self->search->proceed(self->search->context))
        self->stopped = true;
    return !self->stopped;
}

static bool not_stopped(void *context) {
    return !((MultiStart *)context)->stopped;
}

static void wait_for_others(void *context) {
    if (not_stopped(context)) poll_caller(context);
}

static void run_one(void *context, int worker) {
    MultiStart *self = context;
    Search *own = &self->searches[worker];
    own->proceed = worker ? not_stopped : poll_caller;
    own->context = self;
    if (local_search_run(self->start, self->metric, self->width,
                         self->pace->seeds + (uint64_t)worker, own) != SEARCH_FOUND)
        self->failed = true;
}

static void run_all(MultiStart *self, int threads) {
    Search *search = self->search;
    for (int i = 0; i < threads; i++)
        self->searches[i] = (Search){.memory = search_memory(search) / (size_t)threads};
    double start = clock_now();
    parallel_run(threads, run_one, wait_for_others, self);
    double width = (double)self->width;
    double done = self->stopped ? (double)(self->searches[0].nodes + 1) / (NODES_A_UNIT * width)
                                : self->manhattan;
    self->pace->seconds = (self->polled - start) / (done * (width + OVERHEAD));
    if (!self->stopped) self->pace->width = self->width;
    self->pace->seeds += (uint64_t)threads;
    for (int i = 0; i < threads; i++) {
        search->nodes += self->searches[i].nodes;
        metric_keep_shorter(self->metric, &search->moves, &self->searches[i].moves);
    }
}

/* 0 if nothing half as wide as the last would end in time. */
static size_t next_width(const MultiStart *self, double seconds) {
    const LocalSearchPace *pace = self->pace;
    double unit = pace->seconds > 0 ? pace->seconds : FIRST_SECONDS[self->metric];
    double width = seconds * PLANNED_SHARE / (unit * self->manhattan) - OVERHEAD;
    if (width < LEAST_WIDTH || 2 * width < (double)pace->width) return 0;
    return width < MOST_WIDTH ? (size_t)width : MOST_WIDTH;
}

bool multi_start_run(const Position *start, const BeamLimits *limits, LocalSearchPace *pace,
                     Search *search) {
    MultiStart self = {start,
                       limits->metric,
                       position_manhattan(start),
                       .deadline = INFINITY,
                       .pace = pace,
                       .search = search,
                       .searches = calloc((size_t)limits->threads, sizeof(Search))};
    if (!self.searches) return false;
    double deadline = clock_now() + limits->seconds;
    while (!self.failed && poll_caller(&self) &&
           (self.width = next_width(&self, deadline - clock_now())))
        run_all(&self, limits->threads);
    if (!self.stopped && !pace->seeds && limits->seconds > LEAST_PROBE_SECONDS) {
        self.width = PROBE_WIDTH;
        self.deadline = deadline;
        run_all(&self, limits->threads);
    }
    free(self.searches);
    return !self.failed;
}
