#include "session.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "os/process.h"
#include "os/writing.h"
#include "output/output.h"
#include "output/progress.h"

enum { EXIT_BY_SIGNAL = 128, EXIT_BY_CLOSED_PIPE = 141 }; /* as a shell shows them */

void session_raise(Session *session, loyd_status status) {
    if (status > session->status) session->status = status;
}

static bool halted;

void session_halt(void) {
    halted = true;
}

bool session_stopped(void) {
    return halted || caught_signal() || output_broken();
}

void session_note(const Session *session, const char *message) {
    if (!session_has(session, "quiet")) say("loyd", message);
}

static bool on_event(void *context, const loyd_result *event) {
    output_flush();
    const char *message = loyd_text(event, "message");
    const char *task = loyd_text(event, "task");
    if (message) session_note(context, message);
    if (task)
        progress_show(task, loyd_has(event, "fraction") ? loyd_number(event, "fraction") : -1);
    return !session_stopped();
}

void session_listen(Session *session) {
    loyd_listen(session->solver, on_event, session);
}

bool session_set(Session *session, const char *option, const char *value) {
    loyd_status status = loyd_set(session->solver, option, value);
    if (status == LOYD_BAD_INPUT) {
        session_fail(session, status, NULL, "usage", "--%s", loyd_error(session->solver));
    } else if (status != LOYD_OK) {
        session_fail_memory(session);
    }
    return status == LOYD_OK;
}

bool session_start(Session *session) {
    session->solver = loyd_solver_new();
    if (!session->solver) {
        session_fail_memory(session);
        return false;
    }
    session_listen(session);
    if (!session_has(session, "quiet")) progress_enable(session_has(session, "progress"));
    return true;
}

int session_end(Session *session) {
    progress_end();
    int error = output_close();
    /* A process that is about to end by a signal doesn't wait for a device that is still starting.
     */
    if (caught_signal() && session->solver)
        loyd_set(session->solver, "checkpoint", NULL);
    else
        loyd_solver_free(session->solver);
    loyd_puzzle_free(session->puzzle);
    text_free(&session->heading);
    if (caught_signal()) return EXIT_BY_SIGNAL + caught_signal();
    if (error == EPIPE) return EXIT_BY_CLOSED_PIPE;
    if (!error) return (int)session->status;
    char line[160];
    snprintf(line, sizeof line, "loyd: cannot write the results: %s\n", strerror(error));
    write_standard_error(line);
    return LOYD_FAILED;
}

bool session_receive(void *context, const loyd_result *result) {
    Session *session = context;
    session_raise(session, loyd_result_status(result));
    /* Without its checkpoint or its device, nothing later can be solved either. */
    if (loyd_has(result, "error") && !loyd_has(result, "source") &&
        (session_has(session, "checkpoint") || session_has(session, "device")))
        session_halt();
    if (session_has(session, "json")) {
        print_json(result);
    } else if (strcmp(loyd_text(result, "status"), "error") == 0) {
        const char *source = loyd_text(result, "source");
        say(source ? source : "loyd", loyd_text(result, "error"));
    } else {
        session->describe(session, result);
    }
    session->results++;
    output_commit();
    return !output_broken();
}

void session_take(Session *session, loyd_result *result) {
    progress_end();
    session_receive(session, result);
    loyd_result_free(result);
}

void session_ask_each(Session *session, BoardCall *ask, loyd_board *const *boards, size_t count) {
    for (size_t i = 0; i < count && !session_stopped(); i++) {
        loyd_result *result = ask(session->solver, boards[i]);
        session_receive(session, result);
        loyd_result_free(result);
    }
}

static void print_json_error(const char *source, const char *code, const char *message) {
    Text json = {0};
    text_format(&json, "{\"status\":\"error\",%s", source ? "\"source\":" : "");
    if (source) text_add_json(&json, source);
    text_format(&json, "%s\"error\":", source ? "," : "");
    text_add_json(&json, message);
    text_format(&json, ",\"code\":\"%s\"}\n", code);
    print("%s", text_string(&json));
    text_free(&json);
}

void session_fail(Session *session, loyd_status status, const char *source, const char *code,
                  const char *format, ...) {
    char message[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    session_raise(session, status);
    if (session_has(session, "json")) print_json_error(source, code, message);
    say(source ? source : "loyd", message);
}

void session_fail_memory(Session *session) {
    session_fail(session, LOYD_FAILED, NULL, "memory", "out of memory");
}

void session_fail_file(Session *session, const char *path, int error) {
    bool mistaken = error == ENOENT || error == ENOTDIR || error == EISDIR || error == EACCES ||
                    error == ENAMETOOLONG || error == ELOOP;
    session_fail(session, mistaken ? LOYD_BAD_INPUT : LOYD_FAILED, path, mistaken ? "file" : "io",
                 "cannot read this file: %s", strerror(error));
}

void session_fail_usage(Session *session, const char *mistake) {
    const Arguments *arguments = &session->arguments;
    session_fail(session, LOYD_BAD_INPUT, NULL, "usage", "%s", mistake);
    Title title = {""};
    if (arguments->command) title = command_title(arguments->command);
    const char *topic = arguments->command || !arguments->group ? title.text : arguments->group;
    char line[160];
    snprintf(line, sizeof line, "See 'loyd %s%s--help'.\n", topic, *topic ? " " : "");
    write_standard_error(line);
}
