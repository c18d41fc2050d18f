#include "os/windows/stall.h"

enum { GRACE_MILLISECONDS = 400 };

/* The lock keeps the writer from going on to other I/O, such as a checkpoint's, which a
 * cancellation would end just as well. */
static SRWLOCK lock = SRWLOCK_INIT;
static DWORD writer;
static unsigned long long marks; /* odd during a write */

static void mark(void) {
    AcquireSRWLockExclusive(&lock);
    writer = GetCurrentThreadId();
    marks++;
    ReleaseSRWLockExclusive(&lock);
}

bool write_cancellably(HANDLE handle, const char *bytes, DWORD size, DWORD *written) {
    mark();
    bool done = WriteFile(handle, bytes, size, written, NULL);
    DWORD error = GetLastError();
    mark();
    SetLastError(error);
    return done;
}

static DWORD WINAPI watch(void *unused) {
    (void)unused;
    for (unsigned long long seen = 0;; Sleep(GRACE_MILLISECONDS)) {
        AcquireSRWLockExclusive(&lock);
        if (marks % 2 && marks == seen) {
            HANDLE thread = OpenThread(THREAD_TERMINATE, FALSE, writer);
            CancelSynchronousIo(thread);
            CloseHandle(thread);
        }
        seen = marks;
        ReleaseSRWLockExclusive(&lock);
    }
    return 0;
}

void cancel_stalled_writes(void) {
    HANDLE thread = CreateThread(NULL, 0, watch, NULL, 0, NULL);
    if (thread) CloseHandle(thread);
}
