#include "os/lock.h"

#include "os/wasm/host.h"

LockOutcome lock_try(Lock *lock, const char *path) {
    *lock = (Lock){.path = path};
    int answer = host_lock(path);
    return answer > 0 ? LOCK_TAKEN : answer < 0 ? LOCK_BUSY : LOCK_IMPOSSIBLE;
}

void lock_beat(const Lock *lock) {
}

/* The workers of a solver are suspended together, if at all, so a holder is always at work. */
Heartbeat lock_heartbeat(const char *path) {
    return (Heartbeat){.stamp = (long)host_now()};
}

void lock_release(Lock *lock) {
    host_unlock(lock->path);
}
