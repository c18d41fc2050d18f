#include "os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"

static int create_one(const char *path, mode_t mode) {
    if (mkdir(path, mode) == 0) return 0;
    int problem = errno;
    struct stat status;
    if (stat(path, &status) != 0) return problem;
    return S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
}

int folder_create(const char *path, bool owner_only) {
    mode_t mode = owner_only ? 0700 : 0777;
    char parent[PATH_MAX];
    size_t length = strlen(path);
    if (length >= sizeof parent) return ENAMETOOLONG;
    for (size_t end = 1; end < length; end++) {
        if (path[end] != '/') continue;
        memcpy(parent, path, end);
        parent[end] = '\0';
        int problem = create_one(parent, mode);
        if (problem) return problem;
    }
    return create_one(path, mode);
}

void folder_sync(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

bool folder_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void folder_remove(const char *path) {
    rmdir(path);
}

bool folder_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int visit_entries(DIR *folder, FolderVisitor *visit, void *context) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry) return errno;
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
        if (!visit(context, entry->d_name)) return 0;
    }
}

int folder_list(const char *path, FolderVisitor *visit, void *context) {
    DIR *folder = opendir(path);
    if (!folder) return errno == ENOENT ? FILE_ABSENT : errno;
    int problem = visit_entries(folder, visit, context);
    closedir(folder);
    return problem;
}
