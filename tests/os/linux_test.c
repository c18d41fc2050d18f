#include <sched.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "os/posix/cgroup.h"
#include "support/scratch.h"

enum { PAGE = 4096, MIB = 1 << 20 };

/* What machine.c is told in place of the system's answers. Its cgroups are in the test's folder. */
static struct {
    long online_cpus, allowed_cpus; /* with none allowed, the call for the mask fails */
    long pages;
    rlim_t address_space, data;
} own;

static long own_sysconf(int name) {
    return name == _SC_PAGESIZE ? PAGE : name == _SC_PHYS_PAGES ? own.pages : own.online_cpus;
}

static int own_affinity(pid_t process, size_t size, cpu_set_t *mask) {
    (void)process;
    memset(mask, 0, size);
    for (size_t i = 0; i < (size_t)own.allowed_cpus; i++) CPU_SET_S(2 * i + 1, size, mask);
    return own.allowed_cpus ? 0 : -1;
}

static int own_limit(int resource, struct rlimit *limit) {
    *limit = (struct rlimit){RLIM_INFINITY, RLIM_INFINITY};
    if (resource == RLIMIT_AS) limit->rlim_cur = own.address_space;
    if (resource == RLIMIT_DATA) limit->rlim_cur = own.data;
    return 0;
}

#define sysconf own_sysconf
#define sched_getaffinity own_affinity
#define getrlimit own_limit
#define cgroup_cpus(root) cgroup_cpus(".")
#define cgroup_memory(root) cgroup_memory(".")
#include "os/posix/machine.c" // NOLINT(bugprone-suspicious-include)
#undef cgroup_cpus
#undef cgroup_memory

static void no_cgroup_means_no_limit(void **state) {
    (void)state;
    assert_int_equal(cgroup_cpus("."), UINT64_MAX);
    scratch_write("proc/self/cgroup", "nonsense\n0::/\n");
    scratch_write("sys/fs/cgroup/cpu.max", "max 100000\n");
    scratch_write("sys/fs/cgroup/memory.max", "max\n");
    assert_int_equal(cgroup_cpus("."), UINT64_MAX);
    assert_int_equal(cgroup_memory("."), UINT64_MAX);
}

static void version_2_gives_the_least_over_ancestors(void **state) {
    (void)state;
    scratch_write("proc/self/cgroup", "0::/jobs/7/step\n");
    scratch_write("sys/fs/cgroup/jobs/7/step/cpu.max", "800000 100000\n");
    scratch_write("sys/fs/cgroup/jobs/7/cpu.max", "250000 100000\n");
    scratch_write("sys/fs/cgroup/jobs/8/cpu.max", "100000 100000\n");
    scratch_write("sys/fs/cgroup/jobs/7/step/memory.max", "max\n");
    scratch_write("sys/fs/cgroup/jobs/7/memory.max", "9000000000\n");
    scratch_write("sys/fs/cgroup/memory.max", "5000000000\n");
    assert_int_equal(cgroup_cpus("."), 3);
    assert_int_equal(cgroup_memory("."), 5000000000);
    scratch_write("sys/fs/cgroup/jobs/memory.high", "4000000000\n");
    assert_int_equal(cgroup_memory("."), 4000000000);
}

static void version_1_keeps_its_controllers_apart(void **state) {
    (void)state;
    scratch_write("proc/self/cgroup", "5:cpuset:/other\n4:memory:/a/b\n2:cpuacct,cpu:/c\n0::/\n");
    scratch_write("sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "1000\n");
    scratch_write("sys/fs/cgroup/cpu/other/cpu.cfs_period_us", "1000\n");
    scratch_write("sys/fs/cgroup/cpu/c/cpu.cfs_quota_us", "200000\n");
    scratch_write("sys/fs/cgroup/cpu/c/cpu.cfs_period_us", "50000\n");
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    scratch_write("sys/fs/cgroup/memory/a/b/memory.limit_in_bytes", "9223372036854771712\n");
    scratch_write("sys/fs/cgroup/memory/a/memory.limit_in_bytes", "67108864\n");
    assert_int_equal(cgroup_cpus("."), 4);
    assert_int_equal(cgroup_memory("."), 64 << 20);
}

static void a_container_finds_its_group_at_the_top(void **state) {
    (void)state;
    scratch_write("proc/self/cgroup", "4:memory:/docker/0123abc\n");
    scratch_write("sys/fs/cgroup/memory/memory.limit_in_bytes", "1048576\n");
    assert_int_equal(cgroup_memory("."), 1 << 20);
}

static void cpus_follow_the_affinity_mask_and_the_quota(void **state) {
    (void)state;
    own.online_cpus = 4000;
    own.allowed_cpus = 0;
    assert_int_equal(machine_cpus(), 4000);
    own.allowed_cpus = 1500;
    assert_int_equal(machine_cpus(), 1500);
    scratch_write("proc/self/cgroup", "0::/\n");
    scratch_write("sys/fs/cgroup/cpu.max", "250000 100000\n");
    assert_int_equal(machine_cpus(), 3);
    own.allowed_cpus = 2;
    assert_int_equal(machine_cpus(), 2);
    own.online_cpus = -1;
    own.allowed_cpus = 0;
    assert_int_equal(machine_cpus(), 1);
}

static void memory_is_the_least_of_the_limits(void **state) {
    (void)state;
    own.address_space = own.data = RLIM_INFINITY;
    own.pages = -1;
    assert_int_equal(machine_memory(), 1024 * MIB);
    own.pages = 64 * MIB / PAGE;
    assert_int_equal(machine_memory(), 64 * MIB);
    own.address_space = 48 * MIB;
    assert_int_equal(machine_memory(), 48 * MIB);
    own.data = 40 * MIB;
    assert_int_equal(machine_memory(), 40 * MIB);
    scratch_write("proc/self/cgroup", "0::/\n");
    scratch_write("sys/fs/cgroup/memory.max", "33554432\n");
    assert_int_equal(machine_memory(), 32 * MIB);
    own.address_space = 24 * MIB;
    assert_int_equal(machine_memory(), 24 * MIB);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_cgroup_means_no_limit),
        scratch_test(version_2_gives_the_least_over_ancestors),
        scratch_test(version_1_keeps_its_controllers_apart),
        scratch_test(a_container_finds_its_group_at_the_top),
        scratch_test(cpus_follow_the_affinity_mask_and_the_quota),
        scratch_test(memory_is_the_least_of_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
