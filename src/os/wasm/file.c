#include "os/file.h"

#include <errno.h>

#include "os/wasm/host.h"

const char *file_problem(int problem) {
    if (problem == FILE_ENDED) return "It ends too soon, or can't be read";
    return "There is no file system";
}

int file_size(const char *path, uint64_t *size) {
    *size = (uint64_t)host_size(path);
    return *size ? 0 : FILE_ABSENT;
}

int file_open(const char *path, File *file, uint64_t *size) {
    double bytes = 0;
    file->descriptor = host_open(path, &bytes);
    *size = (uint64_t)bytes;
    return file->descriptor ? 0 : FILE_ABSENT;
}

int file_create(const char *path, File *file) {
    file->descriptor = host_create(path);
    return file->descriptor ? 0 : ENOSYS;
}

int file_read(File file, uint64_t offset, void *bytes, size_t size) {
    return host_read(file.descriptor, (double)offset, bytes, size) ? 0 : FILE_ENDED;
}

int file_write(File file, uint64_t offset, const void *bytes, size_t size) {
    host_write(file.descriptor, (double)offset, bytes, size);
    return 0;
}

int file_sync(File file) {
    return 0;
}

int file_close(File file) {
    host_close(file.descriptor);
    return 0;
}

int file_rename(const char *from, const char *to) {
    return host_rename(from, to) ? 0 : ENOSYS;
}

int file_remove(const char *path) {
    return host_remove(path) ? 0 : FILE_ABSENT;
}
