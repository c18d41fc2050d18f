#include "run.h"

#include "help.h"
#include "input/option_file.h"
#include "input/puzzle_operand.h"
#include "input/wildcards.h"
#include "os/process.h"
#include "output/output.h"
#include "output/overwrite.h"
#include "session.h"

static bool pass_option(Session *session, const Option *option) {
    const char *value = session_value(session, option->name);
    if (!value || !option->declared) return true;
    /* For people, the boards along the way are made later, once their number is known. */
    if (option == option_named("show") && !session_has(session, "json")) return true;
    /* It is a list there, which the command takes apart. */
    if (option == option_named("method") && session->arguments.command == &compare_command)
        return true;
    Text file = {0};
    if (option == option_named("goal")) value = value_of_goal(session, value, &file);
    bool passed = value && session_set(session, option->name, value);
    text_free(&file);
    return passed;
}

/* Gives the solver its options; false after reporting why not. */
static bool pass_options(Session *session) {
    OptionList options = all_options();
    for (const Option **option = options.items; *option; option++) {
        if (!pass_option(session, *option)) return false;
    }
    if (session->arguments.command->subject != FOR_BOARDS ||
        loyd_check_board_options(session->solver) == LOYD_OK)
        return true;
    session_fail(session, LOYD_BAD_INPUT, NULL, "usage", "%s", loyd_error(session->solver));
    return false;
}

static void dispatch(Session *session, SolverSetup *set_up, void *context) {
    const Arguments *arguments = &session->arguments;
    if (arguments->mistake[0]) {
        session_fail_usage(session, arguments->mistake);
    } else if (session_has(session, "version")) {
        print("loyd %s\n", loyd_version());
    } else if (!arguments->command) {
        help_overview(arguments->group, false);
    } else if (session_has(session, "help")) {
        help_command(arguments->command);
    } else if (files_are_distinct(session) && session_start(session) && pass_options(session)) {
        if (set_up && set_up(context, session->solver) != LOYD_OK)
            session_fail_memory(session);
        else if (!command_takes_puzzle(arguments->command) || take_puzzle(session))
            arguments->command->run(session);
    }
}

int run_command(int argc, char **argv, SolverSetup *set_up, void *context) {
    Session session = {0};
    Expansion expansion = {0};
    bool begun = process_begin(&argc, &argv);
    output_open();
    if (!options_load() || !begun) {
        session_fail_memory(&session);
    } else if (argc > 1) {
        arguments_parse(&session.arguments, (size_t)argc - 1, argv + 1);
        if (expand_wildcards(&session.arguments, &expansion))
            dispatch(&session, set_up, context);
        else
            session_fail_memory(&session);
    } else {
        help_overview(NULL, true);
        session.status = LOYD_BAD_INPUT;
    }
    int code = session_end(&session);
    expansion_free(&expansion);
    options_unload();
    return code;
}
