#include "table/budget.h"

#include "os/machine.h"
#include "table/workspace.h"

enum {
    MIB = 1 << 20,
    RESERVE = 10 * MIB,      /* the program itself, and short-lived scratch */
    THREAD_BYTES = MIB,      /* a thread's stacks */
    FULL_FRONTIER = 8 * MIB, /* enough for all but about one random 4x4 board in a thousand */
    SEARCH_SHARE = 8,        /* searches get at most one part in this many */
    JOB_BYTES = 512,
    JOBS_PER_THREAD = 4096,
    JOB_SHARE = 64,
};

static uint64_t within(uint64_t least, uint64_t value, uint64_t most) {
    return value < least ? least : value > most ? most : value;
}

static Budget share_out(uint64_t memory, int wanted_threads) {
    uint64_t searches = memory / SEARCH_SHARE;
    uint64_t threads =
        within(1, searches / (THREAD_BYTES + 2 * MIN_FRONTIER_BYTES), (uint64_t)wanted_threads);
    uint64_t each = within(THREAD_BYTES + 2 * MIN_FRONTIER_BYTES, searches / threads,
                           THREAD_BYTES + 2 * FULL_FRONTIER);
    uint64_t jobs = within(1, memory / JOB_SHARE / JOB_BYTES, threads * JOBS_PER_THREAD);
    return (Budget){.memory = memory,
                    .wanted_threads = wanted_threads,
                    .threads = (int)threads,
                    .frontier_bytes = (size_t)(each - THREAD_BYTES) / 2,
                    .jobs = (size_t)jobs,
                    .most_jobs = (size_t)within(1, memory / JOB_SHARE / JOB_BYTES, UINT32_MAX),
                    .table_bytes =
                        (double)memory - (double)(RESERVE + threads * each + jobs * JOB_BYTES)};
}

Budget budget_of(const ResourceOptions *options) {
    return share_out(options->memory ? options->memory : machine_memory() / 2,
                     options->threads ? options->threads : machine_cpus());
}

double budget_memory_beside(double bytes) {
    return bytes / (1 - 1.0 / SEARCH_SHARE - 1.0 / JOB_SHARE);
}

double budget_memory_for(const Budget *budget, double table_bytes) {
    Budget ample = share_out(UINT32_MAX * (uint64_t)MIB, budget->wanted_threads);
    double by_threads = table_bytes + (double)ample.memory - ample.table_bytes;
    double by_shares = budget_memory_beside(table_bytes + RESERVE + THREAD_BYTES);
    return by_shares < by_threads ? by_shares : by_threads;
}

bool budget_refuse(const Budget *budget, double memory, const char *what, Error *error) {
    double needed = (memory - 1) / MIB;
    double unit = needed < 10 * 1024 ? 1 : 1024;
    return fail_input(error, "too-large",
                      "%s need about %.0f%c of memory, and --memory allows %.0fM", what,
                      needed / unit + 0.5, unit > 1 ? 'G' : 'M', (double)budget->memory / MIB);
}

bool budget_allows(const Budget *budget, double memory, const char *what, Error *error) {
    return memory <= (double)budget->memory || budget_refuse(budget, memory, what, error);
}
