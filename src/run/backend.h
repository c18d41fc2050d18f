/* What does a batch's work: the threads of this process, and any others, such as a cluster's.
 *
 * All back ends take from the same two supplies: whole jobs from the queue, and ranges of tasks
 * from the task pool. Nothing waits for one but the work that it has taken, and what it can't
 * finish it gives back. Their functions are called only on the thread that called the solver. */
#ifndef LOYD_RUN_BACKEND_H
#define LOYD_RUN_BACKEND_H

#include "run/domain.h"

struct Queue;
struct TaskPool;

typedef struct Backend {
    /* Its cost a node, as the number of threads that would be as fast; 0 if it can't serve. Some
     * are of use only for `iterations`. */
    double (*threads)(const struct Backend *backend, const Domain *domain, bool iterations);

    /* These are called whenever there is something to take, and at the end with NULL. */
    void (*take_jobs)(struct Backend *backend, struct Queue *queue);
    void (*take_tasks)(struct Backend *backend, struct TaskPool *pool);

    /* Called every few milliseconds. May be NULL. */
    void (*poll)(struct Backend *backend);
    /* Once the threads have no job left to take, whether it is still at work on some with this
     * process's tables; it starts no more. May be NULL. */
    bool (*finishing)(struct Backend *backend);

    /* These two are for one that may be worth far more than all others, and may be NULL. The first
     * takes jobs that are never alone, while the others wait; it returns whether it took the head.
     * The second, before an upgrade to `level`, prices out the levels that it has no room for. */
    bool (*take_over)(struct Backend *backend, struct Queue *queue);
    void (*limit_levels)(struct Backend *backend, const Domain *domain, TablePolicy *policy,
                         int level);
} Backend;

enum { MAX_BACKENDS = 4 };

/* {0} is none. They are called in order, so one that keeps the calling thread must be the last. */
typedef struct {
    Backend *each[MAX_BACKENDS];
    int count;
} Backends;

static inline void backends_add(Backends *backends, Backend *backend) {
    backends->each[backends->count++] = backend;
}

static inline int backends_threads(const Backends *backends, const Domain *domain,
                                   bool iterations) {
    double threads = 0;
    for (int i = 0; i < backends->count; i++)
        threads += backends->each[i]->threads(backends->each[i], domain, iterations);
    return (int)threads + (threads > (int)threads);
}

static inline void backends_take_jobs(const Backends *backends, struct Queue *queue) {
    for (int i = 0; i < backends->count; i++)
        backends->each[i]->take_jobs(backends->each[i], queue);
}

static inline void backends_take_tasks(const Backends *backends, struct TaskPool *pool) {
    for (int i = 0; i < backends->count; i++)
        backends->each[i]->take_tasks(backends->each[i], pool);
}

static inline void backends_poll(const Backends *backends) {
    for (int i = 0; i < backends->count; i++)
        if (backends->each[i]->poll) backends->each[i]->poll(backends->each[i]);
}

static inline bool backends_finishing(const Backends *backends) {
    bool any = false;
    for (int i = 0; i < backends->count; i++)
        if (backends->each[i]->finishing) any |= backends->each[i]->finishing(backends->each[i]);
    return any;
}

static inline bool backends_take_over(const Backends *backends, struct Queue *queue) {
    for (int i = 0; i < backends->count; i++)
        if (backends->each[i]->take_over && backends->each[i]->take_over(backends->each[i], queue))
            return true;
    return false;
}

static inline void backends_limit_levels(const Backends *backends, const Domain *domain,
                                         TablePolicy *policy, int level) {
    for (int i = 0; i < backends->count; i++)
        if (backends->each[i]->limit_levels)
            backends->each[i]->limit_levels(backends->each[i], domain, policy, level);
}

#endif
