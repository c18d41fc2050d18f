#include "os/clock.h"

#include "os/wasm/host.h"

double clock_now(void) {
    return host_now();
}

void clock_sleep(double seconds) {
    host_sleep(seconds);
}
