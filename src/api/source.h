/* The "source" of a result. */
#ifndef LOYD_API_SOURCE_H
#define LOYD_API_SOURCE_H

#include <stdio.h>
#include <stdlib.h>

#include "text/text.h"

/* "name:line", or with `line` 0 the name alone. NULL if out of memory. */
static inline char *source_at(const char *name, size_t line) {
    if (!line) return strdup(name);
    size_t size = strlen(name) + sizeof ":" + MAX_DIGITS;
    char *source = malloc(size);
    if (source) snprintf(source, size, "%s:%zu", name, line);
    return source;
}

#endif
