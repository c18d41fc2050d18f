#include "tile/solve/tile_options.h"

#include <string.h>

#include "text/text.h"

bool tile_options_check(const TileOptions *options, Error *error) {
    if (options->foreign_metric)
        return fail_input(error, "metric",
                          "--metric %s is for puzzles from a definition; boards take stm or mtm",
                          options->foreign_metric);
    if (options->goal_text && !strpbrk(options->goal_text, "0123456789"))
        return fail_input(error, "goal", "the goal '%s' is not last, first, snail or a board",
                          excerpt(text_trim(text_of(options->goal_text), " \n")).text);
    return true;
}
