/* The clock of ../posix/own_clock.c. The linker puts these in place of the pointers through which a
 * program calls the system's DLL. */
#include <stdatomic.h>

#include "os/windows/win32.h"

/* In nanoseconds; a timer counts hundreds of them. */
enum { SECOND = 1000000000, TICK = 200000, TIMER_UNIT = 100 };

static atomic_llong now = SECOND;

static BOOL read_counter(LARGE_INTEGER *reading) {
    reading->QuadPart = atomic_fetch_add(&now, TICK);
    return TRUE;
}

static BOOL read_frequency(LARGE_INTEGER *frequency) {
    frequency->QuadPart = SECOND;
    return TRUE;
}

static BOOL set_timer(HANDLE timer, const LARGE_INTEGER *from_now, LONG period,
                      PTIMERAPCROUTINE routine, void *argument, BOOL resume) {
    (void)resume;
    atomic_fetch_sub(&now, from_now->QuadPart * TIMER_UNIT);
    return SetWaitableTimerEx(timer, from_now, period, routine, argument, NULL, 0);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses them
BOOL (*__wrap___imp_QueryPerformanceCounter)(LARGE_INTEGER *) = read_counter;
BOOL (*__wrap___imp_QueryPerformanceFrequency)(LARGE_INTEGER *) = read_frequency;
__typeof__(set_timer) *__wrap___imp_SetWaitableTimer = set_timer;
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
