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

/* A shell has its background jobs ignore SIGINT, so that Ctrl-C passes them by. */
static void handle_unless_ignored(int number, void (*handler)(int)) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler == SIG_IGN) return;
    /* No SA_RESTART: a call that is blocked must come back. */
    action = (struct sigaction){.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void catch_signals(void) {
    handle_unless_ignored(SIGINT, note_signal);
    handle_unless_ignored(SIGTERM, note_signal);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void release_signals(void) {
    handle_unless_ignored(SIGINT, SIG_DFL);
    handle_unless_ignored(SIGTERM, SIG_DFL);
    if (caught_signal()) raise(caught_signal());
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
