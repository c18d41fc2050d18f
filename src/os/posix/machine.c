#include "os/machine.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#if defined(__linux__) || defined(__APPLE__)
#include <sys/random.h>
#endif

#include "os/clock.h"
#include "os/posix/cgroup.h"
#include "os/random.h"

/* For a system that won't say how much it has. */
static const uint64_t ASSUMED_MEMORY = (uint64_t)1 << 30;

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

#ifdef __linux__

/* The call fails unless the mask covers every CPU that the kernel could have. */
static long allowed_cpus(void) {
    cpu_set_t mask[8];
    bool masked = sched_getaffinity(0, sizeof mask, mask) == 0;
    long cpus = masked ? CPU_COUNT_S(sizeof mask, mask) : sysconf(_SC_NPROCESSORS_ONLN);
    return cpus > 1 ? (long)least((uint64_t)cpus, cgroup_cpus("")) : 1;
}

static uint64_t allowed_memory(void) {
    return cgroup_memory("");
}

#else

static long allowed_cpus(void) {
    return sysconf(_SC_NPROCESSORS_ONLN);
}

static uint64_t allowed_memory(void) {
    return UINT64_MAX;
}

#endif

int machine_cpus(void) {
    long cpus = allowed_cpus();
    return cpus > 1 ? (int)cpus : 1;
}

static uint64_t physical_memory(void) {
#ifdef _SC_PHYS_PAGES
    long pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0) return (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
#endif
    return ASSUMED_MEMORY;
}

static uint64_t process_limit(void) {
    uint64_t bytes = SIZE_MAX;
    struct rlimit limit;
#ifdef RLIMIT_AS /* which OpenBSD lacks */
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        bytes = least(bytes, (uint64_t)limit.rlim_cur);
#endif
    if (getrlimit(RLIMIT_DATA, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        bytes = least(bytes, (uint64_t)limit.rlim_cur);
    return bytes;
}

uint64_t machine_memory(void) {
    return least(least(physical_memory(), process_limit()), allowed_memory());
}

long machine_process(void) {
    return getpid();
}

/* A sandbox may refuse the call; then the time and the stack's address must do. */
uint64_t machine_entropy(void) {
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) == 0) return bits;
    return random_mix(random_mix((uint64_t)(clock_now() * 1e9)) ^ (uintptr_t)&bits);
}
