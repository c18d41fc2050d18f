/* Memory for large tables that are read at random. Small things come from malloc. */
#ifndef LOYD_OS_MEMORY_H
#define LOYD_OS_MEMORY_H

#include <stddef.h>

/* Zeroed, page-aligned, and on huge pages where it fills them, so that a look-up costs one cache
 * miss and no page walk. NULL if out of memory. */
void *pages_alloc(size_t bytes);

/* Returns the memory to the system at once. `bytes` is as allocated; `pages` may be NULL. */
void pages_free(void *pages, size_t bytes);

#endif
