/* What the command needs to know of its surroundings: signals, time and the terminal. */
#ifndef LOYD_CLI_PROCESS_H
#define LOYD_CLI_PROCESS_H

#include <stdbool.h>

/* From here on SIGINT and SIGTERM are only noted, and a write that fails returns its error. A
 * signal that is being ignored stays so. */
void catch_signals(void);

/* A program's last call: ends the process by the signal that was noted, if any. A shell takes any
 * exit code, even 130, to mean that Ctrl-C was dealt with, and goes on with its script. */
void release_signals(void);

/* SIGINT or SIGTERM, once one has come; else 0. */
int caught_signal(void);

/* Seconds since some fixed moment. */
double now(void);

/* Whether `events` came in time; also true if the call that they are for would fail at once. */
bool await(int descriptor, short events, double seconds);

/* 0 unless it is a terminal. */
int terminal_columns(int descriptor);

/* Whether it is a terminal that acts on escape sequences. */
bool terminal_is_capable(int descriptor);

#endif
