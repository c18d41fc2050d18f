#include "output/overwrite.h"

#include <stdio.h>

#include "os/path.h"
#include "os/terminal.h"
#include "output/output.h"

/* The files that the library names for itself; see docs/table-format.md and docs/long-runs.md. */
static const char *const reserved_endings[] = {".loyd-table", ".loyd-table.tmp", ".loyd-table.lock",
                                               ".loyd-tmp", ".loyd-lock"};

/* A file that the command writes. */
typedef struct {
    char role[32];
    const char *path; /* NULL for standard output */
    bool appended;    /* through a stream that is open already, which others may share */
} Output;

/* Standard output, two pictures, and the checkpoint with its draft and lock. */
enum { MAX_OUTPUTS = 6 };

typedef struct {
    Output items[MAX_OUTPUTS];
    size_t count;
    Path draft, lock;
} Outputs;

static bool writes_to(const Output *output, const char *path) {
    return output->path ? path_same_file(output->path, path)
                        : path_is_open_as(path, STANDARD_OUTPUT);
}

static bool refuse(Session *session, const Output *output, const char *path, const char *role) {
    char message[160];
    snprintf(message, sizeof message, "%s and %s are the same file; give each its own",
             output->role, role);
    if (output->path) {
        session_fail(session, LOYD_BAD_INPUT, path, "usage", "%s", message);
    } else { /* a record in JSON would go into that very file */
        session_raise(session, LOYD_BAD_INPUT);
        say(path, message);
    }
    return false;
}

static bool spares_input(Session *session, const Output *output, const char *path,
                         const char *role) {
    if (!path || !file_exists(path) || !writes_to(output, path)) return true;
    return refuse(session, output, path, role);
}

/* Standard input counts even if it goes unread, as a loop around the command may be reading it. */
static bool spares_inputs(Session *session, const Output *output) {
    const Arguments *arguments = &session->arguments;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        if (!spares_input(session, output, arguments->operands[i], "the input")) return false;
    }
    return spares_input(session, output, "/dev/stdin", "standard input") &&
           spares_input(session, output, arguments_value(arguments, "goal"), "--goal") &&
           spares_input(session, output, arguments_value(arguments, "moves"), "--moves");
}

static bool has_own_name(Session *session, const char *option) {
    const char *path = session_value(session, option);
    Path resolved;
    if (!path) return true;
    const char *file = path_resolve(path, &resolved) == 0 ? resolved.text : path;
    for (size_t i = 0; i < sizeof reserved_endings / sizeof *reserved_endings; i++) {
        if (!path_ends_with(file, reserved_endings[i])) continue;
        session_fail(session, LOYD_BAD_INPUT, path, "usage",
                     "loyd keeps the names *%s for its tables and checkpoints; give --%s another",
                     reserved_endings[i], option);
        return false;
    }
    return true;
}

static void list_outputs(Outputs *outputs, const Arguments *arguments) {
    const char *checkpoint = arguments_value(arguments, "checkpoint");
    const char *svg = arguments_value(arguments, "svg");
    const char *dot = arguments_value(arguments, "dot");
    Output *next = outputs->items;
    *next++ = (Output){"standard output", NULL, true};
    if (svg) *next++ = (Output){"--svg", svg, path_stream(svg) >= 0};
    if (dot) *next++ = (Output){"--dot", dot, path_stream(dot) >= 0};
    if (checkpoint) {
        snprintf(outputs->draft.text, PATH_BYTES, "%s.loyd-tmp", checkpoint);
        snprintf(outputs->lock.text, PATH_BYTES, "%s.loyd-lock", checkpoint);
        *next++ = (Output){"--checkpoint", checkpoint, false};
        *next++ = (Output){"the checkpoint's draft", outputs->draft.text, false};
        *next++ = (Output){"the checkpoint's lock", outputs->lock.text, false};
    }
    outputs->count = (size_t)(next - outputs->items);
}

bool files_are_distinct(Session *session) {
    Outputs outputs;
    list_outputs(&outputs, &session->arguments);
    const Output *end = outputs.items + outputs.count;
    for (const Output *output = outputs.items; output < end; output++) {
        if (!spares_inputs(session, output)) return false;
        for (const Output *other = output + 1; other < end; other++) {
            if (!(output->appended && other->appended) && writes_to(output, other->path))
                return refuse(session, output, other->path, other->role);
        }
    }
    return has_own_name(session, "svg") && has_own_name(session, "dot") &&
           has_own_name(session, "checkpoint");
}
