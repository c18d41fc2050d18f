/* loyd table build, list, verify and remove */
#include <stdio.h>

#include "loyd/cube.h"
#include "output/bar_chart.h"
#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

static void describe(Session *session, const loyd_result *result) {
    (void)session;
    print_styled(has_status(result, "damaged") ? BAD : GOOD, "%-8s", loyd_text(result, "status"));
    if (loyd_has(result, "bytes")) print("%10s  ", format_bytes(loyd_number(result, "bytes")).text);
    print_foreign(loyd_text(result, loyd_has(result, "file") ? "file" : "name"));
    if (!loyd_has(result, "file")) print(" (not cached)");
    const char *why = loyd_text(result, has_status(result, "damaged") ? "explanation" : "reason");
    if (why) print(": ");
    print_foreign(why);
    print("\n");
}

static void describe_built(Session *session, const loyd_result *result) {
    if (session->results) print("\n");
    if (has_status(result, "limit")) {
        print_styled(DOUBTFUL, "not built");
        print(": %s\n", limit_words(result));
        return;
    }
    describe(session, result);
    long long unit = histogram_unit(result);
    print("%s entries; largest %lld, mean %.3f\n\n",
          format_count(loyd_number(result, "entries")).text, unit * whole(result, "max"),
          (double)unit * loyd_number(result, "mean"));
    draw_histogram(result, "entries");
}

static void note_if_none(Session *session, const char *message) {
    if (!session->results && !session_stopped()) session_note(session, message);
}

static bool fits_cube(Session *session) {
    for (size_t i = 0; i < session->arguments.given_count; i++) {
        const Option *option = session->arguments.given[i].option;
        bool is_rule = option == option_named("goal") || option == option_named("metric");
        if (!is_rule && (!option->declared || option_lists(option, "applies_to", "cube"))) continue;
        char mistake[64];
        snprintf(mistake, sizeof mistake, "--%s does not apply to the cube's tables", option->name);
        session_fail_usage(session, mistake);
        return false;
    }
    return true;
}

static void run_build(Session *session) {
    bool cube = session_has(session, "cube");
    if (cube && !fits_cube(session)) return;
    session->describe = describe_built;
    (cube ? loyd_cube_table_build : loyd_table_build)(session->solver, session_receive, session);
    note_if_none(session, "solving with these options would use no tables");
}

static void run_list(Session *session) {
    session->describe = describe;
    loyd_table_list(session->solver, session_receive, session);
    note_if_none(session, "the cache holds no tables");
}

static void run_verify(Session *session) {
    session->describe = describe;
    loyd_table_verify(session->solver, session_receive, session);
    note_if_none(session, "the cache holds no tables");
}

static void run_remove(Session *session) {
    const Arguments *arguments = &session->arguments;
    bool all = session_has(session, "all");
    if (all == (arguments->operand_count > 0)) {
        session_fail_usage(session, "name the tables to remove, or else give --all");
        return;
    }
    session->describe = describe;
    if (all) loyd_table_remove(session->solver, NULL, session_receive, session);
    for (size_t i = 0; i < arguments->operand_count && !session_stopped(); i++)
        loyd_table_remove(session->solver, arguments->operands[i], session_receive, session);
    note_if_none(session, "the cache holds no tables");
}

const Command table_build_command = {
    .group = "table",
    .name = "build",
    .summary = "build tables ahead of time",
    .details = "Builds the tables of --heuristic, or else all that solving would use within "
               "--memory, for --size (default 4x4), --goal and costs, or for --cube. Draws each "
               "one's distances.",
    .example = "loyd table build --size 4x4 --heuristic 7-8",
    .options = "heuristic cube portable",
    .run = run_build,
};

const Command table_list_command = {
    .group = "table",
    .name = "list",
    .summary = "list the cached tables",
    .details = "Describes each table in the cache from its header, without reading the rest.",
    .example = "loyd table list",
    .run = run_list,
};

const Command table_verify_command = {
    .group = "table",
    .name = "verify",
    .summary = "check the cached tables for damage",
    .details =
        "Reads each table in the cache in full and checks it. Solving checks the tables that "
        "it loads too, and rebuilds any that are damaged.",
    .example = "loyd table verify",
    .run = run_verify,
};

const Command table_remove_command = {
    .group = "table",
    .name = "remove",
    .operands = "[FILE...]",
    .summary = "remove cached tables",
    .details = "Removes the named tables, or all of them. It touches only loyd's own files.",
    .example = "loyd table remove --all",
    .options = "all",
    .own_help = {{"all", "remove every table, and the plans of hints"}},
    .run = run_remove,
};
