#include "puzzle/depths/effort.h"

#include <stdlib.h>

#include "os/memory.h"

/* Large blocks bypass malloc, which might keep them from the system once they are freed. */
enum { POLL_BITS = 20, LARGE_BYTES = 1 << 17 };

typedef union {
    size_t bytes;
    max_align_t alignment;
} Header;

bool effort_fail(Effort *effort, Limit limit) {
    effort->reached = limit;
    return false;
}

bool effort_spend(Effort *effort, size_t steps) {
    uint64_t before = effort->steps;
    if (steps > before) return effort_fail(effort, LIMIT_STEPS);
    effort->steps -= steps;
    if ((before ^ effort->steps) >> POLL_BITS && monitor_poll(effort->monitor))
        return effort_fail(effort, LIMIT_MONITOR);
    return true;
}

bool effort_ended(Effort *effort, int worker) {
    if (!effort->reached && monitor_stops(effort->monitor, worker))
        effort_fail(effort, LIMIT_MONITOR);
    return effort->reached;
}

bool effort_reserve(Effort *effort, size_t bytes) {
    size_t left = effort->bytes;
    do {
        if (bytes > left) return effort_fail(effort, LIMIT_BYTES);
    } while (!atomic_compare_exchange_weak(&effort->bytes, &left, left - bytes));
    return true;
}

void *effort_alloc(Effort *effort, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) {
        effort_fail(effort, LIMIT_BYTES);
        return NULL;
    }
    size_t bytes = sizeof(Header) + count * size;
    if (!effort_reserve(effort, bytes)) return NULL;
    Header *header = bytes < LARGE_BYTES ? calloc(1, bytes) : pages_alloc(bytes);
    if (!header) {
        effort->bytes += bytes;
        effort_fail(effort, LIMIT_SYSTEM);
        return NULL;
    }
    header->bytes = bytes;
    return header + 1;
}

void effort_free(Effort *effort, void *memory) {
    if (!memory) return;
    Header *header = (Header *)memory - 1;
    effort->bytes += header->bytes;
    if (header->bytes < LARGE_BYTES)
        free(header);
    else
        pages_free(header, header->bytes);
}
