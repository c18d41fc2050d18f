/* JavaScript can't hand the library function pointers, so this lends it those of its imports. */
#include <stdlib.h>

#include "loyd.h"

#define HOST(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

/* Returns whether to stop. */
HOST(hear) bool host_hear(const loyd_result *event);

HOST(collect) void host_collect(const loyd_result *result);
HOST(send) bool host_send(int to, const void *bytes, size_t size);

/* The size of the next message, or 0 if none is waiting. */
HOST(peek) size_t host_peek(void);

/* Moves that message to `bytes`, and returns its sender. */
HOST(receive) int host_receive(void *bytes);

EXPORT(collector) loyd_callback *collector(void);
EXPORT(listen) void listen(loyd_solver *solver);
EXPORT(lead) loyd_status lead(loyd_solver *solver, int helpers);
EXPORT(serve) loyd_status serve(loyd_solver *solver);

static bool hear(void *context, const loyd_result *event) {
    return !host_hear(event);
}

static bool collect(void *context, const loyd_result *result) {
    host_collect(result);
    return true;
}

static bool send(void *context, int to, const void *bytes, size_t size) {
    return host_send(to, bytes, size);
}

/* To go on without a message would leave the others waiting for ever. */
static const void *receive(void *context, int *from, size_t *size) {
    static void *message;
    *size = host_peek();
    if (!*size) return NULL;
    free(message);
    message = malloc(*size);
    if (!message) abort();
    *from = host_receive(message);
    return message;
}

loyd_callback *collector(void) {
    return collect;
}

void listen(loyd_solver *solver) {
    loyd_listen(solver, hear, NULL);
}

loyd_status lead(loyd_solver *solver, int helpers) {
    return loyd_lead(solver, helpers, send, receive, NULL);
}

loyd_status serve(loyd_solver *solver) {
    return loyd_serve(solver, send, receive, NULL);
}
