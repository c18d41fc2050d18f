/* Shared libraries that a machine may or may not have. */
#ifndef LOYD_OS_LIBRARY_H
#define LOYD_OS_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Library Library;

/* A function, and the offset of its pointer in a struct. */
typedef struct {
    const char *name;
    size_t offset;
} LibraryFunction;

/* NULL if it can't be loaded. It is never unloaded, as it may have started threads. */
Library *library_open(const char *name);

/* Sets each function's pointer in `pointers`; false if the library lacks one. */
bool library_bind(Library *library, const LibraryFunction *functions, size_t count, void *pointers);

#endif
