#include "os/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 }; /* as in Linux */

_Static_assert(PATH_BYTES >= PATH_MAX, "realpath may write PATH_MAX bytes");

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool path_has_native_form(const char *word) {
    (void)word;
    return false;
}

bool path_ends_with(const char *path, const char *ending) {
    size_t length = strlen(path);
    return length >= strlen(ending) && strcmp(path + length - strlen(ending), ending) == 0;
}

size_t path_add_matches(const char *pattern, Text *paths) {
    (void)pattern;
    (void)paths;
    return 0;
}

static int join(Path *path, const char *folder, const char *name) {
    const char *slash = *folder && folder[strlen(folder) - 1] != '/' ? "/" : "";
    return snprintf(path->text, PATH_MAX, "%s%s%s", folder, slash, name) < PATH_MAX ? 0
                                                                                    : ENAMETOOLONG;
}

int path_resolve(const char *path, Path *resolved) {
    Path next;
    int error = join(&next, "", path);
    for (int links = 0; !error && links < MAX_LINKS; links++) {
        Path last = next;
        Path head = next;
        Path folder;
        Path target = {""};
        if (realpath(last.text, resolved->text)) return 0;
        if (errno != ENOENT || !realpath(dirname(head.text), folder.text)) return errno;
        if (readlink(last.text, target.text, PATH_MAX - 1) < 0) {
            const char *slash = strrchr(last.text, '/');
            const char *name = slash ? slash + 1 : last.text;
            return *name ? join(resolved, folder.text, name) : ENOENT;
        }
        error = join(&next, target.text[0] == '/' ? "" : folder.text, target.text);
    }
    return error ? error : ELOOP;
}

static bool same_inode(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool path_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    if (stat(a, &first) == 0 && stat(b, &second) == 0)
        return S_ISREG(first.st_mode) && same_inode(&first, &second);
    Path one;
    Path other;
    if (path_resolve(a, &one) || path_resolve(b, &other)) return strcmp(a, b) == 0;
    return strcmp(one.text, other.text) == 0;
}

static bool is_open_as(const struct stat *file, int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && same_inode(file, &status);
}

bool path_is_open_as(const char *path, int stream) {
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && is_open_as(&file, stream);
}

/* A parent may just have left open the file that it wants replaced, hence the conditions. */
static int inherited_stream(const struct stat *file, bool linked) {
    DIR *descriptors = opendir("/dev/fd");
    if (!descriptors) return -1;
    int stream = -1;
    for (const struct dirent *entry = NULL; stream < 0 && (entry = readdir(descriptors));) {
        int descriptor = (int)strtol(entry->d_name, NULL, 10);
        if (descriptor <= STDERR_FILENO || !is_open_as(file, descriptor)) continue;
        int flags = fcntl(descriptor, F_GETFL);
        if ((flags & O_ACCMODE) != O_RDONLY && (linked || flags & O_APPEND)) stream = descriptor;
    }
    closedir(descriptors);
    return stream;
}

int path_stream(const char *path) {
    struct stat file;
    struct stat name;
    if (stat(path, &file) != 0 || lstat(path, &name) != 0) return -1;
    if (is_open_as(&file, STDOUT_FILENO)) return STDOUT_FILENO;
    if (is_open_as(&file, STDERR_FILENO)) return STDERR_FILENO;
    return inherited_stream(&file, S_ISLNK(name.st_mode));
}
