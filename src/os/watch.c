#include "os/watch.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "os/clock.h"

static const double REPORT_INTERVAL = 0.05;

void watch_init(Watch *watch, Listener *listener, void *context) {
    *watch = (Watch){.listener = listener,
                     .context = context,
                     .deadline = INFINITY,
                     .next_report = clock_now() + REPORT_INTERVAL,
                     .task = "starting",
                     .fraction = -1};
}

static void tell(Watch *watch, const char *note) {
    Event event = {note, watch->task, watch->fraction, watch->done, watch->total};
    if (watch->listener && !watch->listener(watch->context, &event)) watch->interrupted = true;
}

void watch_task(Watch *watch, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(watch->task, sizeof watch->task, format, arguments);
    va_end(arguments);
    watch->fraction = -1;
}

void watch_note(Watch *watch, const char *format, ...) {
    char note[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    tell(watch, note);
}

bool watch_stopped(const Watch *watch) {
    return watch->interrupted || (isfinite(watch->deadline) && clock_now() >= watch->deadline);
}

bool watch_poll(Watch *watch) {
    double now = clock_now();
    if (now >= watch->next_report) {
        watch->next_report = now + REPORT_INTERVAL;
        tell(watch, NULL);
    }
    return watch->interrupted || now >= watch->deadline;
}
