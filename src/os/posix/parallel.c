#include "os/parallel.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum { IDLE_NANOSECONDS = 5000000, SECOND = 1000000000, STACK_BYTES = 1 << 20 };

typedef struct {
    Work *work;
    void *context;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int finished;
} Shared;

typedef struct {
    Shared *shared;
    int number;
    pthread_t thread;
} Worker;

static void *serve(void *argument) {
    Worker *self = argument;
    Shared *shared = self->shared;
    shared->work(shared->context, self->number);
    pthread_mutex_lock(&shared->lock);
    shared->finished++;
    pthread_cond_signal(&shared->changed);
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

/* Returns how many started. */
static int start(Shared *shared, Worker *workers, int count) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 0;
    for (; started < count; started++) {
        Worker *self = &workers[started];
        *self = (Worker){.shared = shared, .number = started + 1};
        if (pthread_create(&self->thread, &attributes, serve, self) != 0) break;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

/* Waits a few milliseconds at most; returns how many have finished. */
static int await(Shared *shared, int started) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + IDLE_NANOSECONDS) / SECOND;
    until.tv_nsec = (until.tv_nsec + IDLE_NANOSECONDS) % SECOND;
    pthread_mutex_lock(&shared->lock);
    if (shared->finished < started) pthread_cond_timedwait(&shared->changed, &shared->lock, &until);
    int finished = shared->finished;
    pthread_mutex_unlock(&shared->lock);
    return finished;
}

static void run(int threads, Work *work, void *context, void (*idle)(void *), void *idle_context) {
    Shared shared = {work, context, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};
    Worker *workers = threads > 1 ? calloc((size_t)threads - 1, sizeof *workers) : NULL;
    int started = workers ? start(&shared, workers, threads - 1) : 0;
    work(context, 0);
    while (idle && started && await(&shared, started) < started) idle(idle_context);
    for (int i = 0; i < started; i++) pthread_join(workers[i].thread, NULL);
    pthread_cond_destroy(&shared.changed);
    pthread_mutex_destroy(&shared.lock);
    free(workers);
}

void parallel_run(int threads, Work *work, void (*idle)(void *context), void *context) {
    run(threads, work, context, idle, context);
}

static void poll_monitor(void *monitor) {
    monitor_poll(monitor);
}

void parallel_run_monitored(int threads, Work *work, Monitor *monitor, void *context) {
    run(threads, work, context, poll_monitor, monitor);
}
