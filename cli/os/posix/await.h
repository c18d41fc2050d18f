/* Waits for a descriptor to be ready. */
#ifndef LOYD_CLI_OS_POSIX_AWAIT_H
#define LOYD_CLI_OS_POSIX_AWAIT_H

#include <errno.h>
#include <poll.h>
#include <stdbool.h>

/* Whether `events` came in time; also true if the call that they are for would fail at once. */
static inline bool await(int descriptor, short events, double seconds) {
    struct pollfd request = {descriptor, events, 0};
    int ready = poll(&request, 1, seconds > 0 ? (int)(seconds * 1000) : 0);
    return ready > 0 || (ready < 0 && errno != EINTR);
}

#endif
