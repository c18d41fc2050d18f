#include "support/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/folder.h"

enum { PATH_ROOM = 4096, OPEN_FOLDERS = 16, NOBODY = 65534 };

int scratch_enter(void **state) {
    static char folder[PATH_ROOM];
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/loyd-test-XXXXXX", parent ? parent : "/tmp");
    *state = folder;
    umask(022);
    return mkdtemp(folder) && chmod(folder, 0755) == 0 && chdir(folder) == 0 ? 0 : -1;
}

static int open_up(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)place;
    return type == FTW_D || type == FTW_DNR ? chmod(path, 0700) : 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

int scratch_leave(void **state) {
    if (chdir("/") != 0 || nftw(*state, open_up, OPEN_FOLDERS, FTW_PHYS) != 0) return -1;
    return nftw(*state, remove_entry, OPEN_FOLDERS, FTW_PHYS | FTW_DEPTH);
}

void scratch_write(const char *path, const char *text) {
    const char *slash = strrchr(path, '/');
    if (slash) {
        char folder[PATH_ROOM];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        assert_int_equal(folder_create(folder, false), 0);
    }
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    close(file);
}

void scratch_flip_bit(const char *path, uint64_t bit) {
    int file = open(path, O_RDWR);
    uint8_t byte = 0;
    assert_int_equal(pread(file, &byte, 1, (off_t)(bit / 8)), 1);
    byte ^= (uint8_t)(1U << bit % 8);
    assert_int_equal(pwrite(file, &byte, 1, (off_t)(bit / 8)), 1);
    close(file);
}

static bool count_entry(void *count, const char *name) {
    (void)name;
    ++*(int *)count;
    return true;
}

int scratch_count(const char *folder) {
    int count = 0;
    return folder_list(folder, count_entry, &count) == 0 ? count : -1;
}

pid_t child_start(int (*body)(void)) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) _exit(body());
    assert_true(child > 0);
    return child;
}

int child_wait(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

bool child_drop_privileges(void) {
    return geteuid() != 0 || (setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}
