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

/* Of its last change, counted from 1970. */
bool scratch_set_time(const char *path, time_t second);

/* Limits the files that this process writes; 0 lifts the limit. False where there is no such thing.
 */
bool scratch_limit_size(uint64_t bytes);

/* How many entries a folder has; -1 if it can't be listed. */
int scratch_count(const char *folder);

/* Runs `body` in a child, which must not use cmocka's assertions or the parent's variables; what
 * it returns is the child's exit status. */
pid_t child_start(int (*body)(void));

/* The exit status, or minus the signal that ended the child. */
int child_wait(pid_t child);

/* After either of these, child_wait gives CHILD_KILLED. */
enum { CHILD_KILLED = -9 };
bool child_kill(pid_t child);
bool child_die(void);

/* A child suspends itself, until its parent resumes it. */
bool child_suspend(void);
bool child_await_suspension(pid_t child);
bool child_resume(pid_t child);

/* Gives up root's power to ignore permissions, if the process has it. False if
 * permissions still mean nothing. */
bool child_drop_privileges(void);

#endif
