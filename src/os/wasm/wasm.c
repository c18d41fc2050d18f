/* Stands in for the files beside this folder where there is one thread and no file system, as in a
 * web page. Tables are then built each time and kept in memory. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/background.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/library.h"
#include "os/lock.h"
#include "os/machine.h"
#include "os/memory.h"
#include "os/parallel.h"
#include "os/signals.h"

enum { CACHE_LINE = 64, ASSUMED_MEMORY = 512 << 20 };

int machine_cpus(void) {
    return 1;
}

uint64_t machine_memory(void) {
    return ASSUMED_MEMORY;
}

long machine_process(void) {
    return 0;
}

uint64_t machine_entropy(void) {
    uint64_t bits = 0;
    getentropy(&bits, sizeof bits);
    return bits;
}

bool machine_has_fast_bmi2(void) {
    return false;
}

bool machine_has_avx2(void) {
    return false;
}

void *pages_alloc(size_t bytes) {
    void *pages = NULL;
    return posix_memalign(&pages, CACHE_LINE, bytes ? bytes : 1) == 0 ? memset(pages, 0, bytes)
                                                                      : NULL;
}

void pages_free(void *pages, size_t bytes) {
    free(pages);
}

void parallel_run(int threads, Work *work, void (*idle)(void *context), void *context) {
    work(context, 0);
}

void parallel_run_monitored(int threads, Work *work, Monitor *monitor, void *context) {
    work(context, 0);
}

Background *background_start(void (*work)(void *context), void *context) {
    return NULL;
}

bool background_done(const Background *background) {
    return true;
}

void background_join(Background *background) {
}

Library *library_open(const char *name) {
    return NULL;
}

bool library_bind(Library *library, const LibraryFunction *functions, size_t count,
                  void *pointers) {
    return false;
}

SignalHandlers *signals_save(void) {
    return NULL;
}

void signals_restore(SignalHandlers *saved) {
}

const char *file_problem(int problem) {
    return "There is no file system";
}

int file_size(const char *path, uint64_t *size) {
    return FILE_ABSENT;
}

int file_open(const char *path, File *file, uint64_t *size) {
    return FILE_ABSENT;
}

int file_create(const char *path, File *file) {
    return ENOSYS;
}

int file_read(File file, uint64_t offset, void *bytes, size_t size) {
    return ENOSYS;
}

int file_write(File file, uint64_t offset, const void *bytes, size_t size) {
    return ENOSYS;
}

int file_sync(File file) {
    return ENOSYS;
}

int file_close(File file) {
    return ENOSYS;
}

int file_rename(const char *from, const char *to) {
    return ENOSYS;
}

int file_remove(const char *path) {
    return FILE_ABSENT;
}

int folder_create(const char *path, bool owner_only) {
    return ENOSYS;
}

void folder_sync(const char *path) {
}

bool folder_exists(const char *path) {
    return false;
}

void folder_remove(const char *path) {
}

bool folder_same(const char *a, const char *b) {
    return false;
}

int folder_list(const char *path, FolderVisitor *visit, void *context) {
    return FILE_ABSENT;
}

LockOutcome lock_try(Lock *lock, const char *path) {
    return LOCK_IMPOSSIBLE;
}

void lock_beat(const Lock *lock) {
}

Heartbeat lock_heartbeat(const char *path) {
    return (Heartbeat){0};
}

void lock_release(Lock *lock) {
}
