/* The limits that Linux control groups, version 1 or 2, put on this process.
 *
 * Each is the least over the process's group and its ancestors, or UINT64_MAX if there is none.
 * `root` is put before /proc and /sys; it is "" except in tests. */
#ifndef LOYD_OS_POSIX_CGROUP_H
#define LOYD_OS_POSIX_CGROUP_H

#include <stdint.h>

/* The CPU quota, rounded up to whole CPUs. */
uint64_t cgroup_cpus(const char *root);

/* Bytes. */
uint64_t cgroup_memory(const char *root);

#endif
