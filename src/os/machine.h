/* What this process may use. */
#ifndef LOYD_OS_MACHINE_H
#define LOYD_OS_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

/* At least 1: the affinity mask's count, or the quota of a cgroup or job if that is less. */
int machine_cpus(void);

/* Bytes: the least of the physical memory, and the limits of the process and its cgroup or job. */
uint64_t machine_memory(void);

/* Differs between a process and one that it has forked. */
long machine_process(void);

/* Bits that differ from one call, and one process, to the next. Not for secrets. */
uint64_t machine_entropy(void);

/* Whether the CPU has BMI2 and POPCNT, with a PEXT that takes a few cycles rather than hundreds. */
bool machine_has_fast_bmi2(void);

/* Whether the CPU has AVX2, and the system saves its registers. */
bool machine_has_avx2(void);

/* These mark a function that may run only with a fast BMI2; and only with AVX2 as well. */
#if defined(__x86_64__)
#define WITH_BMI2 __attribute__((target("bmi,bmi2,popcnt")))
#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define WITH_BMI2
#define WITH_AVX2
#endif

#endif
