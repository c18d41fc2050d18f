#include "os/memory.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

static const size_t HUGE_PAGE = (size_t)2 << 20;

static size_t round_up(size_t value, size_t unit) {
    return (value + unit - 1) / unit * unit;
}

static size_t mapped_size(size_t bytes) {
    return round_up(bytes ? bytes : 1, (size_t)sysconf(_SC_PAGESIZE));
}

void *pages_alloc(size_t bytes) {
    if (bytes > SIZE_MAX / 2) return NULL;
    size_t size = mapped_size(bytes);
    size_t spare = size >= HUGE_PAGE ? HUGE_PAGE : 0;
    char *map =
        mmap(NULL, size + spare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (map == MAP_FAILED) return NULL;
    if (!spare) return map;

    size_t before = round_up((uintptr_t)map, HUGE_PAGE) - (uintptr_t)map;
    if (before) munmap(map, before);
    munmap(map + before + size, spare - before);
#ifdef MADV_HUGEPAGE
    madvise(map + before, size, MADV_HUGEPAGE);
#endif
    return map + before;
}

void pages_free(void *pages, size_t bytes) {
    if (pages) munmap(pages, mapped_size(bytes));
}
