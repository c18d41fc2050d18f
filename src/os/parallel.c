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
} Threads;

typedef struct {
    Threads *team;
    int worker;
    pthread_t thread;
} Member;

static void *serve(void *argument) {
    Member *member = argument;
    Threads *team = member->team;
    team->work(team->context, member->worker);
    pthread_mutex_lock(&team->lock);
    team->finished++;
    pthread_cond_signal(&team->changed);
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

/* Returns how many started. */
static int start(Threads *team, Member *members, int count) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 0;
    for (; started < count; started++) {
        Member *member = &members[started];
        *member = (Member){.team = team, .worker = started + 1};
        if (pthread_create(&member->thread, &attributes, serve, member) != 0) break;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

/* Waits a few milliseconds at most; returns how many have finished. */
static int await(Threads *team, int started) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + IDLE_NANOSECONDS) / SECOND;
    until.tv_nsec = (until.tv_nsec + IDLE_NANOSECONDS) % SECOND;
    pthread_mutex_lock(&team->lock);
    if (team->finished < started) pthread_cond_timedwait(&team->changed, &team->lock, &until);
    int finished = team->finished;
    pthread_mutex_unlock(&team->lock);
    return finished;
}

void parallel_run(int threads, Work *work, void (*idle)(void *context), void *context) {
    Threads team = {work, context, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};
    Member *members = threads > 1 ? calloc((size_t)threads - 1, sizeof *members) : NULL;
    int started = members ? start(&team, members, threads - 1) : 0;
    work(context, 0);
    while (idle && started && await(&team, started) < started) idle(context);
    for (int i = 0; i < started; i++) pthread_join(members[i].thread, NULL);
    pthread_cond_destroy(&team.changed);
    pthread_mutex_destroy(&team.lock);
    free(members);
}
