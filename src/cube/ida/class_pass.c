#include "cube/ida/class_pass.h"

#include <stdatomic.h>

#include "cube/ida/h48.h"
#include "os/parallel.h"

typedef struct {
    ClassPass pass;
    ClassVisit *visit;
    void *context;
    atomic_uint next;
} Run;

static void work(void *context, int worker) {
    Run *run = context;
    const ClassPass *pass = &run->pass;
    for (uint32_t class;
         !monitor_stops(pass->monitor, worker) && (class = run->next++) < CORNER_CLASSES;) {
        if (worker == 0)
            pass->monitor->fraction = pass->from + (pass->to - pass->from) * class / CORNER_CLASSES;
        run->visit(run->context, class, worker);
    }
}

bool class_pass_run(ClassPass pass, ClassVisit *visit, void *context) {
    parallel_run(pass.threads, work, NULL, &(Run){pass, visit, .context = context});
    return !monitor_stopped(pass.monitor);
}
