/* A lock between processes, or threads, held on a file of its own.
 *
 * The system frees the lock when its holder dies. The file exists only while the lock is held, or
 * after such a death. */
#ifndef LOYD_OS_LOCK_H
#define LOYD_OS_LOCK_H

typedef struct {
    const char *path; /* borrowed */
    int descriptor;
} Lock;

typedef enum {
    LOCK_TAKEN,
    LOCK_BUSY,
    LOCK_IMPOSSIBLE /* the file can't be made, or the file system has no locks */
} LockOutcome;

/* Never waits. */
LockOutcome lock_try(Lock *lock, const char *path);

/* For a lock that was taken. */
void lock_release(Lock *lock);

#endif
