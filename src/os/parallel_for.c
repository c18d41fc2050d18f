#include "os/parallel_for.h"

#include "os/parallel.h"

typedef struct {
    Loop loop;
    LoopBody *body;
    void *context;
    atomic_size_t next;
} Run;

static void take_chunks(void *context, int worker) {
    Run *run = context;
    const Loop *loop = &run->loop;
    while (!monitor_stops(loop->monitor, worker)) {
        size_t first = atomic_fetch_add(&run->next, loop->chunk);
        if (first >= loop->count) return;
        if (!worker && loop->to > loop->from)
            loop->monitor->fraction =
                loop->from + (loop->to - loop->from) * (double)first / (double)loop->count;
        size_t end = loop->count - first < loop->chunk ? loop->count : first + loop->chunk;
        run->body(run->context, first, end, worker);
    }
}

bool parallel_for(Loop loop, LoopBody *body, void *context) {
    Run run = {loop, body, .context = context};
    parallel_run_monitored(loop.threads, take_chunks, loop.monitor, &run);
    return !monitor_stopped(loop.monitor);
}
