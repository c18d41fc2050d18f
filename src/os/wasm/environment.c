/* There is none: the host names the cache's folder as an option. */
#include "os/environment.h"

bool environment_get(const char *name, char *value, size_t size) {
    *value = '\0';
    return false;
}

void environment_cache_folder(char *folder, size_t size) {
    *folder = '\0';
}
