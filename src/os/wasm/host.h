/* What JavaScript provides to the files of this folder, which stand in for posix/ where
 * there is one thread and no system. js/src/ has the other side.
 *
 * A host that answers 0 to everything has no files and never waits. One that does wait suspends the
 * whole call, by Binaryen's Asyncify; web/CMakeLists.txt lists the imports that may. */
#ifndef LOYD_OS_WASM_HOST_H
#define LOYD_OS_WASM_HOST_H

#include <stdbool.h>
#include <stddef.h>

#define HOST(name) __attribute__((import_module("host"), import_name(#name)))

HOST(now) double host_now(void);
HOST(sleep) void host_sleep(double seconds);

/* Sizes and offsets are doubles, as JavaScript's numbers are. An empty file counts as absent. */
HOST(size) double host_size(const char *path);

/* These give a descriptor, or 0. */
HOST(open) int host_open(const char *path, double *size);
HOST(create) int host_create(const char *path);

HOST(read) bool host_read(int descriptor, double offset, void *bytes, size_t size);

/* Each byte of a file is written once. Only its writer sees the file until it is renamed. */
HOST(write) void host_write(int descriptor, double offset, const void *bytes, size_t size);

HOST(close) void host_close(int descriptor);
HOST(rename) bool host_rename(const char *from, const char *to);

/* Only of a file that was not yet renamed: the host decides which tables to keep. */
HOST(remove) bool host_remove(const char *path);

/* Positive if it was taken, negative if another worker has it, and 0 if there are no locks. */
HOST(lock) int host_lock(const char *path);
HOST(unlock) void host_unlock(const char *path);

#endif
