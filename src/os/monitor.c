#include "os/monitor.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "os/clock.h"

static const double REPORT_INTERVAL = 0.05;

void monitor_init(Monitor *monitor, Listener *listener, void *context) {
    *monitor = (Monitor){.listener = listener,
                         .context = context,
                         .deadline = INFINITY,
                         .next_report = clock_now() + REPORT_INTERVAL,
                         .task = "starting",
                         .fraction = -1};
}

static void tell(Monitor *monitor, const char *note) {
    Event event = {note,          monitor->task,  monitor->fraction,
                   monitor->done, monitor->total, monitor->helper_nodes};
    if (monitor->listener && !monitor->listener(monitor->context, &event))
        monitor->interrupted = true;
}

void monitor_task(Monitor *monitor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(monitor->task, sizeof monitor->task, format, arguments);
    va_end(arguments);
    monitor->fraction = -1;
}

void monitor_note(Monitor *monitor, const char *format, ...) {
    char note[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    tell(monitor, note);
}

bool monitor_stopped(const Monitor *monitor) {
    return monitor->interrupted ||
           (isfinite(monitor->deadline) && clock_now() >= monitor->deadline);
}

bool monitor_poll(Monitor *monitor) {
    double now = clock_now();
    if (now >= monitor->next_report) {
        monitor->next_report = now + REPORT_INTERVAL;
        tell(monitor, NULL);
    }
    return monitor->interrupted || now >= monitor->deadline;
}
