#include "api/blame_moves.h"

Result *blame_moves(const char *source, const Error *cause) {
    Error error = *cause;
    if (cause->fault == FAULT_INPUT)
        fail_input(&error, cause->code, "in the moves to replay: %s", cause->message);
    return result_error(source, &error);
}

Result *lack_moves(const char *source, const char *thing) {
    Error error;
    fail_input(&error, "moves", "no moves came with this %s; give them with --moves", thing);
    return result_error(source, &error);
}
