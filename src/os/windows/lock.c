/* The lock is on the file's first byte. A share mode would do too, but then any program that looked
 * into the file would seem to hold it. */
#include "os/lock.h"

#include <stdint.h>

#include "os/file.h"
#include "os/windows/win32.h"

static const uint64_t TICKS_A_SECOND = 10000000;

/* Reading will do for another user's file. */
static HANDLE open_lock_file(const WidePath *path) {
    DWORD flags = FILE_FLAG_OPEN_REPARSE_POINT;
    HANDLE handle = win32_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, flags);
    return handle ? handle : win32_open(path, GENERIC_READ, OPEN_EXISTING, flags);
}

/* The last holder may have removed the file since it was opened, and a lock on a file with no name
 * keeps nobody out. */
static bool has_name(HANDLE handle, const WidePath *path) {
    HANDLE named = win32_inspect(path);
    if (!named) return false;
    bool same = win32_same_file(handle, named);
    CloseHandle(named);
    return same;
}

/* Closing alone frees it too, but only when the system gets round to that. */
static void unlock(HANDLE handle) {
    UnlockFileEx(handle, 0, 1, 0, &(OVERLAPPED){0});
}

static LockOutcome acquire(HANDLE handle, const WidePath *path) {
    if (win32_kind(handle) != ENTRY_REGULAR) return LOCK_IMPOSSIBLE;
    DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    if (!LockFileEx(handle, flags, 0, 1, 0, &(OVERLAPPED){0}))
        return GetLastError() == ERROR_LOCK_VIOLATION ? LOCK_BUSY : LOCK_IMPOSSIBLE;
    if (has_name(handle, path)) return LOCK_TAKEN;
    unlock(handle);
    return LOCK_BUSY;
}

LockOutcome lock_try(Lock *lock, const char *path) {
    WidePath wide;
    HANDLE handle = win32_path(path, &wide) ? NULL : open_lock_file(&wide);
    *lock = (Lock){path, descriptor_of(handle)};
    if (!handle) return LOCK_IMPOSSIBLE;
    LockOutcome outcome = acquire(handle, &wide);
    if (outcome == LOCK_TAKEN)
        lock_beat(lock);
    else
        CloseHandle(handle);
    return outcome;
}

void lock_beat(const Lock *lock) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    SetFileTime(handle_of(lock->descriptor), NULL, NULL, &now);
}

static uint64_t whole_seconds(FILETIME time) {
    return ((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_A_SECOND;
}

/* The time in a folder's listing may be stale while the file is open, so this asks the file. */
Heartbeat lock_heartbeat(const char *path) {
    WidePath wide;
    HANDLE handle = win32_path(path, &wide) ? NULL : win32_inspect(&wide);
    if (!handle) return (Heartbeat){0};
    FILETIME beat, now;
    bool known = GetFileTime(handle, NULL, NULL, &beat);
    CloseHandle(handle);
    if (!known) return (Heartbeat){0};
    GetSystemTimePreciseAsFileTime(&now);
    return (Heartbeat){(long)beat.dwLowDateTime,
                       (double)whole_seconds(now) - (double)whole_seconds(beat)};
}

void lock_release(Lock *lock) {
    file_remove(lock->path);
    unlock(handle_of(lock->descriptor));
    CloseHandle(handle_of(lock->descriptor));
}
