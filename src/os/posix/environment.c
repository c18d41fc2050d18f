#include "os/environment.h"

#include <stdio.h>
#include <stdlib.h>

bool environment_get(const char *name, char *value, size_t size) {
    const char *found = getenv(name);
    snprintf(value, size, "%s", found ? found : "");
    return *value;
}

void environment_cache_folder(char *folder, size_t size) {
    const char *xdg = getenv("XDG_CACHE_HOME"), *home = getenv(HOME_VARIABLE);
    if (xdg && *xdg == '/')
        snprintf(folder, size, "%s/loyd", xdg);
    else if (home && *home)
        snprintf(folder, size, "%s/.cache/loyd", home);
    else
        *folder = '\0';
}
