/* The calls of POSIX and glibc that the tests make and Windows lacks. The compiler includes this in
 * each. One that has no meaning there skips the test. */
#ifndef LOYD_TESTS_WINDOWS_POSIX_H
#define LOYD_TESTS_WINDOWS_POSIX_H

#define _CRT_RAND_S // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include <cmocka.h>
#include <direct.h>
#include <io.h>
#include <malloc.h>
#include <unistd.h>

int setenv(const char *name, const char *value, int overwrite);
#define unsetenv(name) setenv(name, NULL, 1)

static inline size_t malloc_usable_size(void *memory) {
    return memory ? _msize(memory) : 0;
}

/* One at a time. Its text is there once it is closed. */
FILE *open_memstream(char **text, size_t *size);
int close_stream(FILE *file);
#define fclose close_stream

#define truncate truncate64
#define mkdir(path, mode) _mkdir(path)

/* No folder holds a pipe, and Wine makes no links. */
#define mkfifo(path, mode) (skip(), 0)
#define symlink(target, path) (skip(), 0)

#endif
