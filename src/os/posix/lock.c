#include "os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* NFS locks only a file open for writing; elsewhere reading will do for another user's file. */
static int open_lock_file(const char *path) {
    int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY;
    int descriptor = open(path, O_RDWR | O_CREAT | flags, 0666);
    return descriptor < 0 && errno == EACCES ? open(path, O_RDONLY | flags) : descriptor;
}

static LockOutcome acquire(const Lock *lock) {
    if (flock(lock->descriptor, LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK || errno == EINTR ? LOCK_BUSY : LOCK_IMPOSSIBLE;

    /* The last holder may have removed the file since it was opened, and a lock on a file with no
     * name keeps nobody out. */
    struct stat held;
    struct stat named;
    if (fstat(lock->descriptor, &held) != 0) return LOCK_IMPOSSIBLE;
    if (lstat(lock->path, &named) != 0) return errno == ENOENT ? LOCK_BUSY : LOCK_IMPOSSIBLE;
    return held.st_dev == named.st_dev && held.st_ino == named.st_ino ? LOCK_TAKEN : LOCK_BUSY;
}

LockOutcome lock_try(Lock *lock, const char *path) {
    *lock = (Lock){path, open_lock_file(path)};
    if (lock->descriptor < 0) return LOCK_IMPOSSIBLE;
    LockOutcome outcome = acquire(lock);
    if (outcome == LOCK_TAKEN)
        lock_beat(lock);
    else
        close(lock->descriptor);
    return outcome;
}

void lock_beat(const Lock *lock) {
    futimens(lock->descriptor, NULL);
}

Heartbeat lock_heartbeat(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) return (Heartbeat){0};
    return (Heartbeat){status.st_mtim.tv_sec ^ status.st_mtim.tv_nsec,
                       difftime(time(NULL), status.st_mtime)};
}

void lock_release(Lock *lock) {
    unlink(lock->path);
    /* Closing alone would leave the lock to any child that was forked meanwhile. */
    flock(lock->descriptor, LOCK_UN);
    close(lock->descriptor);
}
