/* The clock of every test program, and of the command that the scripts in tests/cli run; the linker
 * puts it in place of the system's. It moves on a tick whenever it is read, and by the length of a
 * sleep. So a time limit allows the same work on a busy machine, under a sanitizer or in an
 * emulator. */
#include <stdatomic.h>
#include <time.h>

/* In nanoseconds. A tick is about as long as a search takes between two readings. */
enum { SECOND = 1000000000, TICK = 200000 };

static atomic_llong now = SECOND;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses them
int __real_clock_gettime(clockid_t clock, struct timespec *time);
int __wrap_clock_gettime(clockid_t clock, struct timespec *time);
int __real_nanosleep(const struct timespec *span, struct timespec *left);
int __wrap_nanosleep(const struct timespec *span, struct timespec *left);

/* The time of day stays, as the system's own waits go by it. */
int __wrap_clock_gettime(clockid_t clock, struct timespec *time) {
    if (clock != CLOCK_MONOTONIC) return __real_clock_gettime(clock, time);
    long long reading = atomic_fetch_add(&now, TICK);
    *time = (struct timespec){(time_t)(reading / SECOND), (long)(reading % SECOND)};
    return 0;
}

int __wrap_nanosleep(const struct timespec *span, struct timespec *left) {
    atomic_fetch_add(&now, (long long)span->tv_sec * SECOND + span->tv_nsec);
    return __real_nanosleep(span, left);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
