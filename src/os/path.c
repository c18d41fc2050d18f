#include "os/path.h"

#include <stdbool.h>
#include <string.h>

#ifdef _WIN32
static const bool WINDOWS = true;
#else
static const bool WINDOWS = false;
#endif

const char *path_last_name(const char *path) {
    const char *name = WINDOWS && path[0] && path[1] == ':' ? path + 2 : path;
    for (const char *at = name; *at; at++)
        if (*at == '/' || (WINDOWS && *at == '\\')) name = at + 1;
    return name;
}

const char *path_joint(const char *folder) {
    if (!*path_last_name(folder)) return "";
    return WINDOWS && strchr(folder, '\\') ? "\\" : "/";
}
