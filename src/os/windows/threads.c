#include <process.h>
#include <stdlib.h>

#include "os/background.h"
#include "os/parallel.h"
#include "os/windows/win32.h"

enum { IDLE_MILLISECONDS = 5, WORKER_STACK = 1 << 20, BACKGROUND_STACK = 16 << 20 };

/* NULL if the system refuses. Unlike CreateThread, this readies the C library for the thread. */
static HANDLE start(unsigned(WINAPI *serve)(void *), void *argument, unsigned stack_bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return (HANDLE)_beginthreadex(NULL, stack_bytes, serve, argument,
                                  STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}

static void join(HANDLE thread, void (*idle)(void *context), void *context) {
    while (idle && WaitForSingleObject(thread, IDLE_MILLISECONDS) == WAIT_TIMEOUT) idle(context);
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

/* ---- Workers ---- */

typedef struct {
    Work *work;
    void *context;
    int number;
    HANDLE thread;
} Worker;

static unsigned WINAPI serve_worker(void *argument) {
    const Worker *self = argument;
    self->work(self->context, self->number);
    return 0;
}

static void run(int threads, Work *work, void *context, void (*idle)(void *), void *idle_context) {
    Worker *workers = threads > 1 ? calloc((size_t)threads - 1, sizeof *workers) : NULL;
    int started = 0;
    for (; workers && started < threads - 1; started++) {
        Worker *self = &workers[started];
        *self = (Worker){work, context, .number = started + 1};
        self->thread = start(serve_worker, self, WORKER_STACK);
        if (!self->thread) break;
    }
    work(context, 0);
    for (int i = 0; i < started; i++) join(workers[i].thread, idle, idle_context);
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

/* ---- In the background ---- */

struct Background {
    void (*work)(void *context);
    void *context;
    HANDLE thread;
};

static unsigned WINAPI serve_background(void *argument) {
    const Background *self = argument;
    self->work(self->context);
    return 0;
}

Background *background_start(void (*work)(void *context), void *context) {
    Background *self = malloc(sizeof *self);
    if (!self) return NULL;
    *self = (Background){work, .context = context};
    self->thread = start(serve_background, self, BACKGROUND_STACK);
    if (self->thread) return self;
    free(self);
    return NULL;
}

bool background_done(const Background *background) {
    return WaitForSingleObject(background->thread, 0) == WAIT_OBJECT_0;
}

void background_join(Background *background) {
    join(background->thread, NULL, NULL);
    free(background);
}
