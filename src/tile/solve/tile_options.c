#include "tile/solve/tile_options.h"

#include <stdlib.h>
#include <string.h>

#include "text/text.h"
#include "tile/notation/labelled_goal.h"
#include "tile/notation/reader.h"

bool tile_options_check(const TileOptions *options, Error *error) {
    if (options->foreign_metric)
        return fail_input(
            error, "metric",
            "--metric %s is for puzzles from a definition; boards take stm, mtm or heavy",
            options->foreign_metric);
    if (options->costs && (options->heavy || options->metric != METRIC_STM))
        return fail_input(error, "costs", "--costs does not go with --metric %s, %s",
                          options->heavy ? "heavy" : metric_name(options->metric),
                          options->heavy ? "which sets costs of its own"
                                         : "where a slide counts 1");
    Text goal = text_trim(text_of(options->goal_text ? options->goal_text : ""), " \n");
    if (options->goal_text && !strpbrk(goal.start, "0123456789_*/") && !(*goal.start & 0x80) &&
        partial_goal_named(goal) == PARTIAL_GOALS)
        return fail_input(error, "goal",
                          "the goal '%s' is not last, first, snail, row, fringe or a board",
                          excerpt(goal).text);
    return true;
}

bool tile_options_check_fully(const TileOptions *options, Error *error) {
    const char *text = options->goal_text;
    if (!tile_options_check(options, error)) return false;
    if (!text || strpbrk(text, "123456789") || text_is_all(text_of(text), LABEL_BREAKS "0_*") ||
        partial_goal_named(text_trim(text_of(text), " \n")) < PARTIAL_GOALS)
        return true;
    Labels *goal = read_goal_labels(text, options->size, error);
    bool readable = goal != NULL;
    free(goal);
    return readable;
}
