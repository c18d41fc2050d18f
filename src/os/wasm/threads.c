/* There is only the calling thread. Workers share a search as a cluster's processes do. */
#include "os/background.h"
#include "os/parallel.h"

void parallel_run(int threads, Work *work, void (*idle)(void *context), void *context) {
    work(context, 0);
}

void parallel_run_monitored(int threads, Work *work, Monitor *monitor, void *context) {
    work(context, 0);
}

Background *background_start(void (*work)(void *context), void *context) {
    return NULL;
}

bool background_done(const Background *background) {
    return true;
}

void background_join(Background *background) {
}
