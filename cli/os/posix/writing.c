#include "os/writing.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/path.h"
#include "os/posix/await.h"
#include "os/process.h"
#include "os/terminal.h"

static const double grace_period = 0.4; /* seconds that a stalled reader gets after a signal */

/* After a signal it writes only what cannot block. */
int write_standard_output(const char *bytes, size_t size) {
    while (size) {
        bool signalled = caught_signal() && !is_regular_file(STANDARD_OUTPUT);
        if (signalled && !await(STDOUT_FILENO, POLLOUT, grace_period)) return EINTR;
        ssize_t written =
            write(STDOUT_FILENO, bytes, signalled && size > PIPE_BUF ? PIPE_BUF : size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            await(STDOUT_FILENO, POLLOUT, grace_period);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

void write_standard_error(const char *text) {
    fputs(text, stderr);
}

/* Closes the descriptor. */
static int write_out(int descriptor, const char *bytes, size_t size, bool durably) {
    int error = 0;
    for (size_t done = 0; done < size && !error;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written < 0) {
            error = errno;
        } else {
            done += (size_t)written;
        }
    }
    if (!error && durably && fsync(descriptor) != 0) error = errno;
    return close(descriptor) != 0 && !error ? errno : error;
}

static int replace_through(char *temporary, const char *path, mode_t mode, const char *bytes,
                           size_t size) {
    int descriptor = mkstemp(temporary);
    if (descriptor < 0) return errno;
    fchmod(descriptor, mode); /* some file systems have no permissions to set */
    int error = write_out(descriptor, bytes, size, true);
    if (!error && rename(temporary, path) != 0) error = errno;
    if (error) unlink(temporary);
    return error;
}

/* The temporary file lies in the same folder, because a rename cannot leave its file system. */
static int replace(const char *path, mode_t mode, const char *bytes, size_t size) {
    const char *slash = strrchr(path, '/');
    Text temporary = {0};
    text_format(&temporary, "%.*s.loyd-XXXXXX", slash ? (int)(slash + 1 - path) : 0, path);
    int error =
        temporary.failed ? ENOMEM : replace_through(temporary.bytes, path, mode, bytes, size);
    text_free(&temporary);
    return error;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Opening the file again would write at an offset of its own. */
int write_stream(int stream, const char *bytes, size_t size) {
    int descriptor = dup(stream);
    return descriptor < 0 ? errno : write_out(descriptor, bytes, size, false);
}

int write_file(const char *path, const char *bytes, size_t size) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) return errno;
    if (exists && !S_ISREG(status.st_mode)) {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : write_out(descriptor, bytes, size, false);
    }
    Path target;
    int error = path_resolve(path, &target);
    mode_t mode = exists ? status.st_mode & 0777 : new_file_mode();
    return error ? error : replace(target.text, mode, bytes, size);
}
