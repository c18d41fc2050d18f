#include "output/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "output/output.h"
#include "output/overwrite.h"
#include "output/path.h"

/* Closes the descriptor. */
static int write_out(int descriptor, const Text *contents, bool durably) {
    int error = 0;
    for (size_t done = 0; done < contents->length && !error;) {
        ssize_t written = write(descriptor, contents->bytes + done, contents->length - done);
        if (written < 0) {
            error = errno;
        } else {
            done += (size_t)written;
        }
    }
    if (!error && durably && fsync(descriptor) != 0) error = errno;
    return close(descriptor) != 0 && !error ? errno : error;
}

static int replace_through(char *temporary, const char *path, mode_t mode, const Text *contents) {
    int descriptor = mkstemp(temporary);
    if (descriptor < 0) return errno;
    fchmod(descriptor, mode); /* some file systems have no permissions to set */
    int error = write_out(descriptor, contents, true);
    if (!error && rename(temporary, path) != 0) error = errno;
    if (error) unlink(temporary);
    return error;
}

/* The temporary file lies in the same folder, because a rename cannot leave its file system. */
static int replace(const char *path, mode_t mode, const Text *contents) {
    const char *slash = strrchr(path, '/');
    Text temporary = {0};
    text_format(&temporary, "%.*s.loyd-XXXXXX", slash ? (int)(slash + 1 - path) : 0, path);
    int error = temporary.failed ? ENOMEM : replace_through(temporary.bytes, path, mode, contents);
    text_free(&temporary);
    return error;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Opening the file again would write at an offset of its own. */
static int append(int stream, Text *contents) {
    if (stream == STDOUT_FILENO) {
        print("%s", text_string(contents));
        return 0;
    }
    output_flush();
    int descriptor = dup(stream);
    return descriptor < 0 ? errno : write_out(descriptor, contents, false);
}

/* Returns an errno, or 0. */
static int save_file(const char *path, Text *contents) {
    int stream = path_stream(path);
    if (stream >= 0) return append(stream, contents);
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) return errno;
    if (exists && !S_ISREG(status.st_mode)) {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : write_out(descriptor, contents, false);
    }
    Path target;
    int error = path_resolve(path, &target);
    mode_t mode = exists ? status.st_mode & 0777 : new_file_mode();
    return error ? error : replace(target.text, mode, contents);
}

void save_for(Session *session, const char *option, Text *contents) {
    /* Some names show that they are one only once the file is made, as where case is ignored. */
    if (!files_are_distinct(session)) return;
    const char *path = session_value(session, option);
    int error = contents->failed ? 0 : save_file(path, contents);
    if (contents->failed) session_fail_memory(session);
    if (error)
        session_fail(session, LOYD_FAILED, path, "io", "cannot write this file: %s",
                     strerror(error));
}
