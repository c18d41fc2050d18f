#include "os/clock.h"

#include "os/windows/win32.h"

double clock_now(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    LONGLONG whole = ticks.QuadPart / frequency.QuadPart,
             rest = ticks.QuadPart % frequency.QuadPart;
    return (double)whole + (double)rest * (1 / (double)frequency.QuadPart);
}

/* Sleep waits for the system's next tick, up to 16 ms away. Windows has had finer timers since
 * version 1803 of Windows 10. */
void clock_sleep(double seconds) {
    enum { HIGH_RESOLUTION = 2 };
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)(seconds * 1e7)};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    else
        Sleep((DWORD)(seconds * 1e3) + 1);
    if (timer) CloseHandle(timer);
}
