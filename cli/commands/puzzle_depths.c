/* loyd puzzle depths */
#include "output/bar_chart.h"
#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

static void describe(Session *session, const loyd_result *result) {
    (void)session;
    size_t levels = loyd_count(result, "histogram");
    double total = 0;
    for (size_t depth = 0; depth < levels; depth++)
        total += loyd_number(loyd_item(result, "histogram", depth), NULL);
    long long farthest = (long long)levels - 1;
    bool complete = whole(result, "complete");
    print_styled(complete ? GOOD : DOUBTFUL, "%s position%s", format_count(total).text,
                 plural((long long)total));
    print("%s within %lld move%s", complete ? ", all" : "", farthest, plural(farthest));
    if (!complete) print("; %s before the rest were counted", limit_words(result));
    print("\n\n");
    draw_histogram(result, "positions");
}

static void run(Session *session) {
    session->describe = describe;
    session_take(session, loyd_puzzle_depths(session->solver, session->puzzle));
}

const Command puzzle_depths_command = {
    .group = "puzzle",
    .name = "depths",
    .operands = "PUZZLE",
    .summary = "count a puzzle's positions at each distance from the goal",
    .details = "Counts the positions that need 0, 1, 2 and more moves, until there are no others "
               "or time or memory runs out. " PUZZLE_DETAILS,
    .example = "loyd puzzle depths 2x2x2 --metric qtm",
    .options = PUZZLE_OPTIONS " time",
    .subject = FOR_PUZZLE,
    .own_help = {{"time", "stop counting after this long (default: no limit)"}},
    .run = run,
};
