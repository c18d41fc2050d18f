#include "os/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, PAGE_BYTES = 64 << 10 };

/* What the memory grows by is zero already. Touching all of a large table at once would keep the
 * monitor waiting. */
void *pages_alloc(size_t bytes) {
    uintptr_t old_end = __builtin_wasm_memory_size(0) * PAGE_BYTES;
    void *pages = NULL;
    if (posix_memalign(&pages, CACHE_LINE, bytes ? bytes : 1) != 0) return NULL;
    size_t old = (uintptr_t)pages < old_end ? old_end - (uintptr_t)pages : 0;
    return memset(pages, 0, old < bytes ? old : bytes);
}

void pages_free(void *pages, size_t bytes) {
    free(pages);
}
