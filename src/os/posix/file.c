#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

const char *file_problem(int problem) {
    switch (problem) {
    case FILE_ABSENT: return strerror(ENOENT);
    case FILE_IRREGULAR: return "Not a regular file";
    case FILE_ENDED: return "The file ended early";
    default: return strerror(problem);
    }
}

static int regular_size(const struct stat *status, uint64_t *size) {
    *size = (uint64_t)status->st_size;
    return S_ISREG(status->st_mode) ? 0 : FILE_IRREGULAR;
}

int file_size(const char *path, uint64_t *size) {
    struct stat status;
    return lstat(path, &status) == 0 ? regular_size(&status, size) : FILE_ABSENT;
}

int file_open(const char *path, File *file, uint64_t *size) {
    int problem = file_size(path, size);
    if (problem) return problem;

    /* Something else may have taken the name since. */
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    if (file->descriptor < 0) return errno == ENOENT ? FILE_ABSENT : errno;
    struct stat status;
    problem = fstat(file->descriptor, &status) == 0 ? regular_size(&status, size) : errno;
    if (problem) close(file->descriptor);
    return problem;
}

int file_create(const char *path, File *file) {
    unlink(path);
    file->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return file->descriptor < 0 ? errno : 0;
}

int file_read(File file, uint64_t offset, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count =
            pread(file.descriptor, (char *)bytes + done, size - done, (off_t)(offset + done));
        if (count == 0) return FILE_ENDED;
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

/* Writing at the limit raises SIGXFSZ, and how signals are handled is not a library's to change. */
static bool passes_size_limit(uint64_t end) {
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY &&
           end > (uint64_t)limit.rlim_cur;
}

int file_write(File file, uint64_t offset, const void *bytes, size_t size) {
    if (passes_size_limit(offset + size)) return EFBIG;
    for (size_t done = 0; done < size;) {
        ssize_t count = pwrite(file.descriptor, (const char *)bytes + done, size - done,
                               (off_t)(offset + done));
        if (count == 0) return ENOSPC;
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

int file_sync(File file) {
    while (fsync(file.descriptor) != 0) {
        if (errno == EINVAL) break; /* the file system has no such thing */
        if (errno != EINTR) return errno;
    }
    return 0;
}

int file_close(File file) {
    return close(file.descriptor) == 0 || errno == EINTR ? 0 : errno;
}

int file_rename(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : errno;
}

int file_remove(const char *path) {
    if (unlink(path) == 0) return 0;
    return errno == ENOENT || errno == ENOTDIR ? FILE_ABSENT : errno;
}
