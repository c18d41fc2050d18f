/* No device's driver can be loaded, and so none can take over signals. */
#include <stddef.h>

#include "os/library.h"
#include "os/signals.h"

Library *library_open(const char *name) {
    return NULL;
}

bool library_bind(Library *library, const LibraryFunction *functions, size_t count,
                  void *pointers) {
    return false;
}

bool library_toolkit_folder(int number, char *folder, size_t size) {
    return false;
}

SignalHandlers *signals_save(void) {
    return NULL;
}

void signals_restore(SignalHandlers *saved) {
}
