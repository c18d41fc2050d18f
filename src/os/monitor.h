/* How long work reports its progress, and learns that it must stop. */
#ifndef LOYD_OS_MONITOR_H
#define LOYD_OS_MONITOR_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "os/error.h"

typedef struct {
    const char *note; /* a line for the user; NULL for progress */
    const char *task;
    double fraction; /* negative if unknown */
    size_t done, total;
    uint64_t helper_nodes;
} Event;

/* Returns false to interrupt. */
typedef bool Listener(void *context, const Event *event);

/* Only the thread that made the monitor may use it, but any may call monitor_stopped. */
typedef struct {
    Listener *listener; /* may be NULL */
    void *context;
    double deadline; /* by clock_now */
    atomic_bool interrupted;
    double next_report;
    char task[160];
    double fraction;
    size_t done, total;    /* of the call's boards; 0 if it has none */
    uint64_t helper_nodes; /* of the tasks that a cluster's helpers have done */
} Monitor;

/* Starts with no deadline. */
void monitor_init(Monitor *monitor, Listener *listener, void *context);

/* Names what is being done, with its fraction unknown. */
void monitor_task(Monitor *monitor, const char *format, ...) PRINTF_LIKE(2, 3);

void monitor_note(Monitor *monitor, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether the work was interrupted or is past the deadline. */
bool monitor_stopped(const Monitor *monitor);

/* Reports progress if that is due, and returns monitor_stopped. Call it every few milliseconds. */
bool monitor_poll(Monitor *monitor);

/* For any worker of parallel_run: the calling thread polls, and the others only look. */
static inline bool monitor_stops(Monitor *monitor, int worker) {
    return worker ? monitor_stopped(monitor) : monitor_poll(monitor);
}

#endif
