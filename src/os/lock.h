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

/* Never waits. Taking a lock is its first heartbeat. */
LockOutcome lock_try(Lock *lock, const char *path);

/* Shows those who wait that the holder is at work, by touching the file. */
void lock_beat(const Lock *lock);

typedef struct {
    long stamp; /* changes with each beat */
    double age; /* in whole seconds; on a network, wrong by as much as the clocks differ */
} Heartbeat;

/* The last one; all 0 if there is no such lock. */
Heartbeat lock_heartbeat(const char *path);

/* For a lock that was taken. */
void lock_release(Lock *lock);

#endif
