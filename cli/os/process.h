/* The process: its arguments, its signals and the time.
 *
 * The headers of this folder are all that the command knows of its system; posix/ and windows/
 * implement them. Text and paths are UTF-8 on both, and an error is an errno. */
#ifndef LOYD_CLI_OS_PROCESS_H
#define LOYD_CLI_OS_PROCESS_H

#include <stdbool.h>

/* A program's first call, with what main was given. Makes the arguments UTF-8; false if out of
 * memory. From here on SIGINT and SIGTERM are only noted, and a write that fails returns its error.
 * A signal that is being ignored stays so.
 *
 * On Windows, Ctrl-C and Ctrl-Break count as SIGINT, and closing the console as SIGTERM. */
bool process_begin(int *argc, char ***argv);

/* A program's last call: where there are signals, ends the process by the one that was noted. A
 * shell takes any exit code, even 130, to mean that Ctrl-C was dealt with, and goes on with its
 * script. */
void process_end(void);

/* SIGINT or SIGTERM, once one has come; else 0. */
int caught_signal(void);

/* Seconds since some fixed moment. */
double now(void);

#endif
