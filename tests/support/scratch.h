/* A temporary folder for one test, and child processes. A failure here fails the test. */
#ifndef LOYD_TESTS_SCRATCH_H
#define LOYD_TESTS_SCRATCH_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include <cmocka.h>

/* A test that runs with a new, empty folder as its current one. */
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

/* Creates the file's folder too. */
void scratch_write(const char *path, const char *text);

void scratch_flip_bit(const char *path, uint64_t bit);

/* How many entries a folder has; -1 if it can't be listed. */
int scratch_count(const char *folder);

/* Runs `body` in a child, which must not use cmocka's assertions; what it returns is the child's
 * exit status. */
pid_t child_start(int (*body)(void));

/* The exit status, or minus the signal that ended the child. */
int child_wait(pid_t child);

/* Gives up root's power to ignore permissions, if the process has it. */
bool child_drop_privileges(void);

#endif
