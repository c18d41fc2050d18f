#include "table/build_lock.h"

#include <stdio.h>

#include "os/clock.h"

/* A wait is counted in tries, so that time in which the waiter didn't run either is left out. */
enum {
    TRIES_A_SECOND = 100,
    STALLED_SECONDS = 5,
    TRIES_BEFORE_NOTE = TRIES_A_SECOND / 2,
    TRIES_TO_CONFIRM = TRIES_A_SECOND / 4 /* that an old heartbeat is not just a wrong clock */
};

typedef enum { READY, STALLED, STOPPED } Wait;

static Wait await_lock(BuildLock *lock, const char *name) {
    Heartbeat last = {0};
    for (int tries = 0, silent = 0;; tries++) {
        LockOutcome outcome = lock_try(&lock->lock, lock->path.text);
        lock->held = outcome == LOCK_TAKEN;
        if (outcome != LOCK_BUSY) return READY;

        Heartbeat beat = lock_heartbeat(lock->path.text);
        silent = beat.stamp == last.stamp ? silent + 1 : 0;
        last = beat;
        bool old = beat.age > STALLED_SECONDS;
        if (silent >= (old ? TRIES_TO_CONFIRM : STALLED_SECONDS * TRIES_A_SECOND)) return STALLED;

        monitor_task(lock->monitor, "waiting for another process to build %s", name);
        if (tries == TRIES_BEFORE_NOTE) monitor_note(lock->monitor, "%s", lock->monitor->task);
        if (monitor_poll(lock->monitor)) return STOPPED;
        clock_sleep(1.0 / TRIES_A_SECOND);
    }
}

/* A later lock is named like the first of another table, so it is cleared away like one. Two long
 * names may share it, and then share its draft safely too. */
static void name_files(BuildLock *lock, const char *folder, const char *name, int number) {
    char stem[TABLE_NAME_SIZE];
    snprintf(stem, sizeof stem, "%.80s--%d", name, number);
    lock->path = path_of(folder, number == 1 ? name : stem, LOCK_SUFFIX);
    lock->draft = path_of(folder, number == 1 ? name : stem, DRAFT_SUFFIX);
}

static bool beat_and_relay(void *context, const Event *event) {
    const BuildLock *lock = context;
    if (lock->held) lock_beat(&lock->lock);
    return !lock->listener || lock->listener(lock->context, event);
}

bool build_lock_take(BuildLock *lock, const char *folder, const char *name, Monitor *monitor) {
    *lock =
        (BuildLock){.monitor = monitor, .listener = monitor->listener, .context = monitor->context};
    for (int number = 1;; number++) {
        name_files(lock, folder, name, number);
        Wait wait = await_lock(lock, name);
        if (wait == STOPPED) return false;
        if (wait == READY) break;
        monitor_note(
            monitor,
            "no longer waiting for the process that holds %s, which seems to be suspended; "
            "going on without it",
            lock->path.text);
    }
    monitor->listener = beat_and_relay;
    monitor->context = lock;
    return true;
}

void build_lock_release(BuildLock *lock) {
    lock->monitor->listener = lock->listener;
    lock->monitor->context = lock->context;
    if (lock->held) lock_release(&lock->lock);
}
