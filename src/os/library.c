#include "os/library.h"

#include <dlfcn.h>
#include <string.h>

Library *library_open(const char *name) {
    return dlopen(name, RTLD_NOW | RTLD_LOCAL);
}

/* POSIX gives pointers to functions and to objects the same form, which ISO C has no cast for. */
bool library_bind(Library *library, const LibraryFunction *functions, size_t count,
                  void *pointers) {
    for (size_t i = 0; i < count; i++) {
        void *address = dlsym(library, functions[i].name);
        if (!address) return false;
        memcpy((char *)pointers + functions[i].offset, &address, sizeof address);
    }
    return true;
}
