#include "table/paths.h"

#include <stdio.h>
#include <string.h>

#include "os/path.h"

Path path_of(const char *folder, const char *name, const char *suffix) {
    Path path = {""};
    if (!*folder) return path;
    const char *slash = path_joint(folder);
    int length = snprintf(path.text, sizeof path.text, "%s%s%s%s", folder, slash, name, suffix);
    if (length < 0 || length >= PATH_SIZE) path.text[0] = '\0';
    return path;
}

bool path_parse(const char *file, const char *suffix, char name[TABLE_NAME_SIZE]) {
    size_t length = strspn(file, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || length >= TABLE_NAME_SIZE || strcmp(file + length, suffix) != 0)
        return false;
    memcpy(name, file, length);
    name[length] = '\0';
    return true;
}
