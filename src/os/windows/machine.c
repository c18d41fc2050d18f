#define _CRT_RAND_S // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "os/machine.h"

#include <stdlib.h>

#include "os/windows/win32.h"

enum { MAX_GROUPS = 64, WHOLE_RATE = 10000 };

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* A mask covers one group of up to 64 CPUs. Before Windows 11, a process's threads stay in one. */
static uint64_t allowed_cpus(void) {
    USHORT groups[MAX_GROUPS], count = MAX_GROUPS;
    if (GetProcessGroupAffinity(GetCurrentProcess(), &count, groups) && count > 1) {
        uint64_t cpus = 0;
        for (int i = 0; i < count; i++) cpus += GetActiveProcessorCount(groups[i]);
        return cpus;
    }
    DWORD_PTR allowed = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return (uint64_t)__builtin_popcountll(allowed);
}

/* A job's rate is a share of the whole machine. Rounded up. */
static uint64_t job_cpus(void) {
    enum { MIN_MAX_RATE = 0x10 }; /* with which the maximum is in the high half */
    JOBOBJECT_CPU_RATE_CONTROL_INFORMATION control = {0};
    QueryInformationJobObject(NULL, JobObjectCpuRateControlInformation, &control, sizeof control,
                              NULL);
    uint64_t rate = WHOLE_RATE;
    if (control.ControlFlags & JOB_OBJECT_CPU_RATE_CONTROL_HARD_CAP) rate = control.CpuRate;
    if (control.ControlFlags & MIN_MAX_RATE) rate = HIWORD(control.CpuRate);
    return (rate * GetActiveProcessorCount(ALL_PROCESSOR_GROUPS) + WHOLE_RATE - 1) / WHOLE_RATE;
}

int machine_cpus(void) {
    uint64_t cpus = least(allowed_cpus(), job_cpus());
    return cpus > 1 ? (int)cpus : 1;
}

uint64_t machine_memory(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    uint64_t bytes = least(status.ullTotalPhys, status.ullTotalVirtual);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job = {0};
    QueryInformationJobObject(NULL, JobObjectExtendedLimitInformation, &job, sizeof job, NULL);
    DWORD limits = job.BasicLimitInformation.LimitFlags;
    if (limits & JOB_OBJECT_LIMIT_PROCESS_MEMORY) bytes = least(bytes, job.ProcessMemoryLimit);
    if (limits & JOB_OBJECT_LIMIT_JOB_MEMORY) bytes = least(bytes, job.JobMemoryLimit);
    return bytes;
}

long machine_process(void) {
    return (long)GetCurrentProcessId();
}

uint64_t machine_entropy(void) {
    unsigned high = 0, low = 0;
    rand_s(&high);
    rand_s(&low);
    return (uint64_t)high << 32 | low;
}
