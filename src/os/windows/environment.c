#include "os/environment.h"

#include <stdio.h>
#include <string.h>

#include "os/path.h"
#include "os/windows/win32.h"

enum { NAME_SIZE = 64 };

bool environment_get(const char *name, char *value, size_t size) {
    WCHAR wide_name[NAME_SIZE], wide[WIDE_PATH_LIMIT] = L"";
    char whole[3 * WIDE_PATH_LIMIT] = "";
    MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, NAME_SIZE);
    /* Of a value that is too long Windows gives nothing, and that must not pass for none. */
    if (GetEnvironmentVariableW(wide_name, wide, WIDE_PATH_LIMIT) >= WIDE_PATH_LIMIT)
        memset(whole, '?', WIDE_PATH_LIMIT);
    else
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, whole, sizeof whole, NULL, NULL);
    snprintf(value, size, "%s", whole);
    return *value;
}

void environment_cache_folder(char *folder, size_t size) {
    if (!environment_get(HOME_VARIABLE, folder, size)) return;
    size_t length = strlen(folder);
    snprintf(folder + length, size - length, "%sloyd", path_joint(folder));
}
