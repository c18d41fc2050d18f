#include "process.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

static atomic_int caught;

static void note_signal(int number) {
    atomic_store(&caught, number);
}

void catch_signals(void) {
    /* No SA_RESTART: a call that is blocked must come back. */
    struct sigaction action = {.sa_handler = note_signal};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    action.sa_handler = SIG_IGN;
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

int caught_signal(void) {
    return atomic_load(&caught);
}

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

bool await(int descriptor, short events, double seconds) {
    struct pollfd request = {descriptor, events, 0};
    int ready = poll(&request, 1, seconds > 0 ? (int)(seconds * 1000) : 0);
    return ready > 0 || (ready < 0 && errno != EINTR);
}

int terminal_columns(int descriptor) {
    if (!isatty(descriptor)) return 0;
    struct winsize size = {0};
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

bool terminal_is_capable(int descriptor) {
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}
