#include "run.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "help.h"
#include "output/output.h"
#include "output/overwrite.h"
#include "process.h"
#include "session.h"

static void dispatch(Session *session, SolverSetup *set_up, void *context) {
    const Arguments *arguments = &session->arguments;
    if (arguments->mistake[0]) {
        session_fail_usage(session, arguments->mistake);
    } else if (session_has(session, OPTION_VERSION)) {
        print("loyd %s\n", loyd_version());
    } else if (!arguments->command) {
        help_overview(arguments->group, false);
    } else if (session_has(session, OPTION_HELP)) {
        help_command(arguments->command);
    } else if (files_are_distinct(session) && session_start(session)) {
        if (set_up && set_up(context, session->solver) != LOYD_OK)
            session_fail_memory(session);
        else
            arguments->command->run(session);
    }
}

int run_command(int argc, char **argv, SolverSetup *set_up, void *context) {
    Session session = {0};
#ifdef __GLIBC__
    /* Left to itself, glibc comes to keep long solutions in a heap whose holes pass --memory. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    catch_signals();
    output_open();
    if (argc > 1) {
        arguments_parse(&session.arguments, (size_t)argc - 1, argv + 1);
        dispatch(&session, set_up, context);
    } else {
        help_overview(NULL, true);
        session.status = LOYD_BAD_INPUT;
    }
    return session_end(&session);
}
