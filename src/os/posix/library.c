#include "os/library.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

/* Such a program would load a second C library too, which knows nothing of the first's threads. */
static bool is_linked_statically(void) {
    return !dlsym(RTLD_DEFAULT, "malloc");
}

Library *library_open(const char *name) {
    return is_linked_statically() ? NULL : dlopen(name, RTLD_NOW | RTLD_LOCAL);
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

bool library_toolkit_folder(int number, char *folder, size_t size) {
    if (number > 1) return false;
    snprintf(folder, size, "%s/cuda/lib64/", number ? "/opt" : "/usr/local");
    return true;
}
