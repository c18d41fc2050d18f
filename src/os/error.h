/* How a failure travels up: the function returns false or NULL, having filled in an Error. */
#ifndef LOYD_OS_ERROR_H
#define LOYD_OS_ERROR_H

#include <stdbool.h>

/* To GCC on Windows "printf" means Microsoft's, which has no %zu. MinGW links its own. */
#if defined(_WIN32) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

typedef enum {
    FAULT_INPUT,  /* the request made no sense */
    FAULT_SYSTEM, /* I/O or memory */
    FAULT_STOPPED /* the monitor said to stop */
} Fault;

typedef struct {
    Fault fault;
    const char *code; /* a stable word for programs; a string literal */
    char message[400];
} Error;

/* Each returns false, for `return fail_input(...)`. */
bool fail_input(Error *error, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);
bool fail_io(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_memory(Error *error);
bool fail_stopped(Error *error);
bool fail_replay(Error *error);

#endif
