/* The right to build one table and write its draft, so that processes don't repeat the work.
 *
 * The holder gives a heartbeat whenever its monitor reports. Others wait for as long as those come.
 * When they stop, as under Ctrl-Z, the others turn to the table's next lock. Each lock has a draft
 * of its own, so a holder that resumes does no harm. The lock only spares work: where there can be
 * none, the checksums still keep tables right. */
#ifndef LOYD_TABLE_BUILD_LOCK_H
#define LOYD_TABLE_BUILD_LOCK_H

#include "os/lock.h"
#include "os/monitor.h"
#include "table/paths.h"

typedef struct {
    Path path, draft;
    Lock lock;
    bool held;
    Monitor *monitor;
    Listener *listener; /* the monitor's own, with its context */
    void *context;
} BuildLock;

/* False if the monitor said to stop. Else it must be released, and not be moved in memory before.
 */
bool build_lock_take(BuildLock *lock, const char *folder, const char *name, Monitor *monitor);
void build_lock_release(BuildLock *lock);

#endif
