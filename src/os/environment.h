/* The process's environment variables, as UTF-8 on Windows. What doesn't fit is cut short. */
#ifndef LOYD_OS_ENVIRONMENT_H
#define LOYD_OS_ENVIRONMENT_H

#include <stdbool.h>
#include <stddef.h>

/* Without this, the user has no place for a cache. */
#ifdef _WIN32
#define HOME_VARIABLE "LOCALAPPDATA"
#else
#define HOME_VARIABLE "HOME"
#endif

/* False, with `value` empty, if the variable is empty or not set. */
bool environment_get(const char *name, char *value, size_t size);

/* Where the system's custom puts loyd's cache; empty if the environment doesn't say. */
void environment_cache_folder(char *folder, size_t size);

#endif
