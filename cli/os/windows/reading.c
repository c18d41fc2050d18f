/* Windows cannot wait for a pipe or a console's line without reading it. So a thread reads those
 * ahead, and the waiting is for that thread. */
#include "os/reading.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "os/process.h"
#include "os/terminal.h"
#include "os/windows/console.h"

enum { PIECE = 1 << 14, AHEAD = 1 << 16, PIPE_BUFFER = 4096 };
static const double refill_time = 0.05; /* seconds for a writer that was held up to go on */
static const double signal_time = 0.1;  /* between two looks for a signal */

struct Reading {
    HANDLE handle;
    HANDLE thread; /* NULL for a file on a disk, which is always ready */
    bool owned;
    bool plentiful; /* the last take was a pipe's fill or more */

    SRWLOCK lock; /* for the rest */
    CONDITION_VARIABLE changed;
    char ahead[AHEAD];
    size_t count;
    bool ended;
    int error;
};

static int read_bytes(HANDLE handle, char *bytes, size_t *size) {
    DWORD count = 0;
    bool done = ReadFile(handle, bytes, (DWORD)*size, &count, NULL);
    *size = count;
    if (done || GetLastError() == ERROR_MORE_DATA) return 0;
    return GetLastError() == ERROR_HANDLE_EOF ? 0 : last_errno();
}

/* A pipe ends by breaking. While it is whole, reading nothing means that nothing was written. */
static int read_piece(HANDLE handle, char *bytes, size_t *size) {
    if (is_console(handle)) return console_read(handle, bytes, size);
    int error = read_bytes(handle, bytes, size);
    if (!error && !*size && PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL)) return EAGAIN;
    return error == EPIPE ? 0 : error;
}

static DWORD WINAPI read_ahead(void *context) {
    Reading *reading = context;
    for (bool ended = false; !ended;) {
        char piece[PIECE];
        size_t size = sizeof piece;
        int error = read_piece(reading->handle, piece, &size);
        if (error == EINTR || error == EAGAIN) continue;
        ended = error || !size;

        AcquireSRWLockExclusive(&reading->lock);
        while (reading->count + size > AHEAD)
            SleepConditionVariableSRW(&reading->changed, &reading->lock, INFINITE, 0);
        memcpy(reading->ahead + reading->count, piece, size);
        reading->count += size;
        reading->ended = ended;
        reading->error = error;
        WakeAllConditionVariable(&reading->changed);
        ReleaseSRWLockExclusive(&reading->lock);
    }
    return 0;
}

static int open_handle(const char *path, Reading *reading) {
    int stream = path ? standard_stream_named(path) : STANDARD_INPUT;
    if (stream >= 0) {
        reading->handle = standard_handle(stream);
        return 0;
    }
    WidePath wide;
    int error = widen_path(path, &wide);
    if (error) return error;
    reading->handle = open_existing(wide.text, GENERIC_READ, FILE_FLAG_SEQUENTIAL_SCAN);
    reading->owned = reading->handle != NULL;
    error = reading->owned ? 0 : last_errno();
    return error && has_attribute(&wide, FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : error;
}

int reading_open(const char *path, bool awaited, Reading **reading) {
    (void)awaited;
    Reading *opened = calloc(1, sizeof *opened);
    if (!opened) return ENOMEM;
    InitializeSRWLock(&opened->lock);
    InitializeConditionVariable(&opened->changed);
    int error = open_handle(path, opened);
    if (!error && GetFileType(opened->handle) != FILE_TYPE_DISK) {
        opened->thread = CreateThread(NULL, 0, read_ahead, opened, 0, NULL);
        if (!opened->thread) error = ENOMEM;
    }
    if (error)
        reading_close(opened);
    else
        *reading = opened;
    return error;
}

/* Pipes hold little here. Without the time to refill, a large input would come in small batches. */
bool reading_await(Reading *reading, double seconds) {
    if (!reading->thread) return true;
    if (reading->plentiful && seconds < refill_time) seconds = refill_time;
    AcquireSRWLockExclusive(&reading->lock);
    if (!reading->count && !reading->ended)
        SleepConditionVariableSRW(&reading->changed, &reading->lock, (DWORD)(seconds * 1000), 0);
    bool ready = reading->count || reading->ended;
    ReleaseSRWLockExclusive(&reading->lock);
    return ready;
}

int reading_take(Reading *reading, char *bytes, size_t *size) {
    if (!reading->thread) return read_bytes(reading->handle, bytes, size);
    while (!reading_await(reading, signal_time))
        if (caught_signal()) return EINTR;
    AcquireSRWLockExclusive(&reading->lock);
    if (*size > reading->count) *size = reading->count;
    memcpy(bytes, reading->ahead, *size);
    reading->count -= *size;
    memmove(reading->ahead, reading->ahead + *size, reading->count);
    reading->plentiful = *size >= PIPE_BUFFER;
    int error = *size ? 0 : reading->error;
    WakeAllConditionVariable(&reading->changed);
    ReleaseSRWLockExclusive(&reading->lock);
    return error;
}

/* The command leaves an input unfinished only when it is about to end, so a thread that is still
 * reading keeps what it uses until then. */
void reading_close(Reading *reading) {
    if (reading->thread) {
        AcquireSRWLockExclusive(&reading->lock);
        bool ended = reading->ended;
        ReleaseSRWLockExclusive(&reading->lock);
        if (!ended) return;
        WaitForSingleObject(reading->thread, INFINITE);
        CloseHandle(reading->thread);
    }
    if (reading->owned) CloseHandle(reading->handle);
    free(reading);
}
