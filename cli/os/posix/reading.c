#include "os/reading.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "os/posix/await.h"

struct Reading {
    int descriptor;
    bool owned;
};

int reading_open(const char *path, bool awaited, Reading **reading) {
    int flags = O_RDONLY | O_CLOEXEC | (awaited ? O_NONBLOCK : 0);
    int descriptor = path ? open(path, flags) : STDIN_FILENO;
    if (descriptor < 0) return errno;
    *reading = malloc(sizeof **reading);
    if (!*reading) {
        if (path) close(descriptor);
        return ENOMEM;
    }
    **reading = (Reading){descriptor, path != NULL};
    return 0;
}

bool reading_await(Reading *reading, double seconds) {
    return await(reading->descriptor, POLLIN, seconds);
}

int reading_take(Reading *reading, char *bytes, size_t *size) {
    ssize_t count = read(reading->descriptor, bytes, *size);
    *size = count < 0 ? 0 : (size_t)count;
    return count < 0 ? errno : 0;
}

void reading_close(Reading *reading) {
    if (reading->owned) close(reading->descriptor);
    free(reading);
}
