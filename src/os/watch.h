/* How long work reports its progress, and learns that it must stop. */
#ifndef LOYD_OS_WATCH_H
#define LOYD_OS_WATCH_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "os/error.h"

typedef struct {
    const char *note; /* a line for the user; NULL for progress */
    const char *task;
    double fraction; /* negative if unknown */
    size_t done, total;
} Event;

/* Returns false to interrupt. */
typedef bool Listener(void *context, const Event *event);

/* Only the thread that made the watch may use it, but any may call watch_stopped. */
typedef struct {
    Listener *listener; /* may be NULL */
    void *context;
    double deadline; /* by clock_now */
    atomic_bool interrupted;
    double next_report;
    char task[160];
    double fraction;
    size_t done, total; /* of the call's boards; 0 if it has none */
} Watch;

/* Starts with no deadline. */
void watch_init(Watch *watch, Listener *listener, void *context);

/* Names what is being done, with its fraction unknown. */
void watch_task(Watch *watch, const char *format, ...) PRINTF_LIKE(2, 3);

void watch_note(Watch *watch, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether the work was interrupted or is past the deadline. */
bool watch_stopped(const Watch *watch);

/* Reports progress if that is due, and returns watch_stopped. Call it every few milliseconds. */
bool watch_poll(Watch *watch);

/* For any worker of parallel_run: the calling thread polls, and the others only look. */
static inline bool watch_stops(Watch *watch, int worker) {
    return worker ? watch_stopped(watch) : watch_poll(watch);
}

#endif
