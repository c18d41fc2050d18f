#include "solver/budget.h"

#include "os/machine.h"
#include "search/batched.h"

enum {
    MIB = 1 << 20,
    RESERVE = 12 * MIB,    /* the program itself, a batch of boards, and short-lived scratch */
    THREAD_BYTES = MIB,    /* a thread's stacks */
    FULL_FRINGE = 8 * MIB, /* enough for all but about one random 4x4 board in a thousand */
    SEARCH_SHARE = 8,      /* searches get at most one part in this many */
};

Budget budget_of(const Options *options) {
    Budget budget = {.memory = options->memory ? options->memory : machine_memory() / 2,
                     .wanted_threads = options->threads ? options->threads : machine_cpus()};
    budget.threads = budget.wanted_threads;
    uint64_t share = budget.memory / SEARCH_SHARE;
    uint64_t most_threads = share / (THREAD_BYTES + 2 * MIN_FRINGE_BYTES);
    if ((uint64_t)budget.threads > most_threads)
        budget.threads = most_threads ? (int)most_threads : 1;

    uint64_t each = share / (uint64_t)budget.threads;
    uint64_t fringe = each > THREAD_BYTES ? (each - THREAD_BYTES) / 2 : 0;
    budget.fringe_bytes = fringe < MIN_FRINGE_BYTES ? MIN_FRINGE_BYTES
                          : fringe > FULL_FRINGE    ? FULL_FRINGE
                                                    : (size_t)fringe;
    budget.table_bytes = (double)budget.memory - RESERVE -
                         budget.threads * (THREAD_BYTES + 2 * (double)budget.fringe_bytes);
    return budget;
}

double budget_memory_for(const Budget *budget, double table_bytes) {
    double by_share = (table_bytes + RESERVE) * SEARCH_SHARE / (SEARCH_SHARE - 1);
    double by_threads =
        table_bytes + RESERVE + budget->wanted_threads * (THREAD_BYTES + 2.0 * FULL_FRINGE);
    return by_share < by_threads ? by_share : by_threads;
}
