#include "support/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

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

bool scratch_set_time(const char *path, time_t second) {
    const struct timespec times[] = {{second, 0}, {second, 0}};
    return utimensat(AT_FDCWD, path, times, 0) == 0;
}

bool scratch_limit_size(uint64_t bytes) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0) return false;
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    return setrlimit(RLIMIT_FSIZE, &limit) == 0;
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

bool child_kill(pid_t child) {
    return kill(child, SIGKILL) == 0;
}

bool child_die(void) {
    return raise(SIGKILL) == 0;
}

bool child_suspend(void) {
    return raise(SIGSTOP) == 0;
}

bool child_await_suspension(pid_t child) {
    int status = 0;
    return waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status);
}

bool child_resume(pid_t child) {
    return kill(child, SIGCONT) == 0;
}

bool child_drop_privileges(void) {
    return geteuid() != 0 || (setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}
