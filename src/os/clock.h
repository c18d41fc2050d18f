/* Time, for limits and reports. */
#ifndef LOYD_OS_CLOCK_H
#define LOYD_OS_CLOCK_H

/* Seconds since some fixed moment; never runs backward. */
double clock_now(void);

void clock_sleep(double seconds);

#endif
