#include "commands/compare_methods.h"

#include <stdio.h>
#include <string.h>

#include "output/result_text.h"

bool refuse_as_too_many(Session *session, const char *things) {
    session_fail(session, LOYD_BAD_INPUT, NULL, "usage", "at most %d %s can be compared at once",
                 MAX_REPEATS, things);
    return false;
}

/* Commas part them. False if they don't fit. */
static bool add_methods(ComparedMethods *methods, const char *list) {
    do {
        if (methods->count == MAX_REPEATS) return false;
        ComparedMethod *method = &methods->items[methods->count++];
        list += strspn(list, " ");
        size_t length = strcspn(list, ",");
        snprintf(method->name, sizeof method->name, "%.*s", (int)length, list);
        list += length;
    } while (*list++);
    return true;
}

static bool ignores(const loyd_result *trial, const char *option) {
    for (size_t i = 0; i < loyd_count(trial, "ignored"); i++)
        if (strcmp(option, loyd_text(loyd_item(trial, "ignored", i), NULL)) == 0) return true;
    return false;
}

/* A comparison of no boards tells what the method makes of the options. Marks those of the command
 * line that it `uses`. */
static bool try_method(Session *session, ComparedMethod *method, bool *uses) {
    if (!session_set(session, "method", method->name)) return false;
    loyd_result *trial = loyd_compare(session->solver, NULL, 0);
    if (loyd_result_status(trial) != LOYD_OK) {
        session_take(session, trial);
        return false;
    }
    snprintf(method->label, sizeof method->label, "%s%s", loyd_text(trial, "method"),
             whole(trial, "plain") ? " --plain" : "");
    method->steered = !ignores(trial, "heuristic");
    for (size_t i = 0; i < session->arguments.given_count; i++)
        uses[i] |= !ignores(trial, session->arguments.given[i].option->name);
    loyd_result_free(trial);
    return true;
}

static bool uses_all_options(Session *session, const ComparedMethods *methods, const bool *uses) {
    for (size_t i = 0; i < session->arguments.given_count; i++) {
        if (uses[i]) continue;
        const char *name = session->arguments.given[i].option->name;
        bool needs_counts = strcmp(name, "order") == 0 || strcmp(name, "ties") == 0;
        session_fail(session, LOYD_BAD_INPUT, NULL, "method", "%s%s use for --%s%s",
                     methods->count > 1 ? "none of these methods" : methods->items->label,
                     methods->count > 1 ? " has a" : " has no", name,
                     needs_counts ? "; add --plain for ida, or a --method such as astar"
                                  : "; leave it out, or add a --method that has");
        return false;
    }
    return true;
}

bool read_methods(Session *session, ComparedMethods *methods) {
    const Repeats *given = &session->arguments.methods;
    *methods = (ComparedMethods){0};
    if (given->count > MAX_REPEATS) return refuse_as_too_many(session, "methods");
    if (!given->count) add_methods(methods, "auto");
    for (size_t i = 0; i < given->count; i++)
        if (!add_methods(methods, given->values[i])) return refuse_as_too_many(session, "methods");
    bool uses[MAX_OPTIONS] = {false};
    if (!session_set(session, "heuristic", "none")) return false;
    for (size_t i = 0; i < methods->count; i++) {
        if (!try_method(session, &methods->items[i], uses)) return false;
        methods->any_steered |= methods->items[i].steered;
    }
    return uses_all_options(session, methods, uses);
}
