#include "os/process.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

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

bool process_begin(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
#ifdef __GLIBC__
    /* Left to itself, glibc comes to keep long solutions in a heap whose holes pass --memory. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    handle_unless_ignored(SIGINT, note_signal);
    handle_unless_ignored(SIGTERM, note_signal);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return true;
}

void process_end(void) {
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
