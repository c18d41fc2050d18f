#include "os/background.h"

#include <stdatomic.h>
#include <stdlib.h>

#include <pthread.h>
#include <signal.h>

enum { STACK_BYTES = 16 << 20 };

struct Background {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    atomic_bool done;
};

static void *serve(void *argument) {
    Background *self = argument;
    self->work(self->context);
    self->done = true;
    return NULL;
}

/* A thread inherits the mask of the one that starts it. */
Background *background_start(void (*work)(void *context), void *context) {
    Background *self = malloc(sizeof *self);
    pthread_attr_t attributes;
    if (!self || pthread_attr_init(&attributes) != 0) {
        free(self);
        return NULL;
    }
    *self = (Background){work, .context = context};
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGFPE);
    sigdelset(&all, SIGSEGV);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&self->thread, &attributes, serve, self) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (started) return self;
    free(self);
    return NULL;
}

bool background_done(const Background *background) {
    return background->done;
}

void background_join(Background *background) {
    pthread_join(background->thread, NULL);
    free(background);
}
