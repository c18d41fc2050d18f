/* One run of a command: its solver, how results are shown, and how it is going. */
#ifndef LOYD_CLI_SESSION_H
#define LOYD_CLI_SESSION_H

#include "arguments.h"
#include "loyd/puzzle.h"
#include "text.h"

typedef struct Session Session;

/* Prints any result but an error, for people. */
typedef void Describer(Session *session, const loyd_result *result);

struct Session {
    Arguments arguments;
    loyd_solver *solver;
    loyd_puzzle *puzzle; /* if the command takes one */
    loyd_status status;  /* the highest so far */
    Describer *describe;
    size_t results; /* received so far */
    bool detailed;  /* there is one board, or a person is typing them */
    Text heading;   /* the last one printed over a batch's lines */
};

/* Makes the solver, with no option set; false after reporting why not. */
bool session_start(Session *session);

/* Has the solver's events shown, as they are from the start. */
void session_listen(Session *session);

/* Sets one of the solver's options; false after reporting why not. */
bool session_set(Session *session, const char *option, const char *value);

/* Releases everything, and returns the exit code. */
int session_end(Session *session);

/* NULL if the option was not given. */
static inline const char *session_value(const Session *session, const char *option) {
    return arguments_value(&session->arguments, option);
}

static inline bool session_has(const Session *session, const char *option) {
    return session_value(session, option) != NULL;
}

/* Whether to take on no more work: a signal came, the output is gone, or it was halted. */
bool session_stopped(void);
void session_halt(void);

/* Makes `status` the session's, unless that is higher already. */
void session_raise(Session *session, loyd_status status);

/* A loyd_callback whose context is the session: prints the result, and notes its status. */
bool session_receive(void *context, const loyd_result *result);

/* Receives the result of a call that has returned, and frees it. */
void session_take(Session *session, loyd_result *result);

typedef loyd_result *BoardCall(loyd_solver *solver, const loyd_board *board);

/* Asks about one board after another, and receives each answer. */
void session_ask_each(Session *session, BoardCall *ask, loyd_board *const *boards, size_t count);

/* Reports a failure that the library didn't, in the same form. `source` may be NULL. */
void session_fail(Session *session, loyd_status status, const char *source, const char *code,
                  const char *format, ...) PRINTF_LIKE(5, 6);
void session_fail_memory(Session *session);
void session_fail_file(Session *session, const char *path, int error);
void session_fail_usage(Session *session, const char *mistake);

/* A line on standard error, unless --quiet. */
void session_note(const Session *session, const char *message);

#endif
