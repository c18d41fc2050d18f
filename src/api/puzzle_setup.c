#include "api/puzzle_setup.h"

#include <stdlib.h>

#include "api/puzzle_definition.h"
#include "tile/notation/labelled_goal.h"

enum { GROUP_SHARE = 8 }; /* of the cap on memory, at most */

static size_t position_bytes(const PuzzleSetup *setup) {
    return (size_t)setup->definition->stickers * sizeof(Colour);
}

Colour *puzzle_setup_recolour(const PuzzleSetup *setup, const Colour *position) {
    Colour *copy = malloc(position_bytes(setup));
    if (!copy) return NULL;
    memcpy(copy, position, position_bytes(setup));
    puzzle_goal_recolour(&setup->given_goal, setup->definition, copy);
    return copy;
}

bool puzzle_setup_is_goal(const PuzzleSetup *setup, const Colour *position, bool *solved) {
    Colour *seen = puzzle_setup_recolour(setup, position);
    if (!seen) return false;
    *solved = memcmp(seen, setup->goal, position_bytes(setup)) == 0;
    free(seen);
    return true;
}

static bool check_kinds(const TileOptions *options, Error *error) {
    if (options->has_metric)
        return fail_input(error, "metric",
                          "--metric %s is for boards; puzzles from a definition take htm or qtm",
                          options->heavy ? "heavy" : metric_name(options->metric));
    const char *goal = options->goal_text;
    if (options->has_goal && (!goal || partial_goal_named(text_of(goal)) < PARTIAL_GOALS))
        return fail_input(error, "goal",
                          "--goal %s is for boards; this puzzle's goal is a position",
                          goal ? goal : goal_name(options->standard_goal));
    return true;
}

/* `text` is NULL for the definition's own. */
static bool read_goal(PuzzleSetup *setup, const char *text, Error *error) {
    if (!text) return true;
    size_t line = 0;
    Error cause;
    if (puzzle_goal_read(setup->definition, text_of(text), &setup->given_goal, &line, &cause))
        return true;
    if (cause.fault != FAULT_INPUT) return fail_memory(error);
    return line ? fail_input(error, "goal", "in line %zu of the goal: %s", line, cause.message)
                : fail_input(error, "goal", "in the goal: %s", cause.message);
}

static size_t group_bytes(const ResourceOptions *resources) {
    uint64_t bytes = budget_of(resources).memory / GROUP_SHARE;
    return bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
}

bool puzzle_setup_complete(PuzzleSetup *setup, const char *generators, TurnMetric metric,
                           const ResourceOptions *resources, Error *error) {
    const Definition *definition = setup->definition;
    setup->goal = setup->given_goal.colours ? setup->given_goal.colours : definition->solved;
    setup->metric = turn_metric_name(metric);
    setup->move_set = move_set_new(definition, generators, metric == QUARTER_TURNS, error);
    if (!setup->move_set) return false;
    setup->puzzle = puzzle_new(definition, setup->move_set, setup->goal);
    if (setup->puzzle) setup->group = group_new(setup->puzzle, group_bytes(resources));
    return (setup->group && puzzle_hash(setup->puzzle, &setup->hash) &&
            puzzle_setup_is_goal(setup, definition->solved, &setup->solved_is_goal)) ||
           fail_memory(error);
}

Result *puzzle_setup_open(PuzzleSetup *setup, const loyd_puzzle *puzzle, const Options *options) {
    if (!puzzle) return result_finish(NULL);
    if (!puzzle->definition) return result_finish(result_error(puzzle->source, &puzzle->error));
    if (setup->shared == puzzle) return NULL;
    puzzle_setup_close(setup);
    setup->shared = puzzle_share(puzzle);
    setup->definition = puzzle->definition;
    Error error;
    if (check_kinds(&options->tile, &error) && read_goal(setup, options->tile.goal_text, &error) &&
        puzzle_setup_complete(setup, options->generators, options->turn_metric, &options->resources,
                              &error))
        return NULL;
    puzzle_setup_close(setup);
    return result_finish(result_error(NULL, &error));
}

void puzzle_setup_close(PuzzleSetup *setup) {
    if (!setup->shared) return;
    group_free(setup->group);
    puzzle_free(setup->puzzle);
    move_set_free(setup->move_set);
    puzzle_goal_free(&setup->given_goal);
    loyd_puzzle_free(setup->shared);
    *setup = (PuzzleSetup){0};
}

Result *puzzle_setup_result(const PuzzleSetup *setup, const char *word) {
    Result *result = result_new(LOYD_OK, word);
    result_text(result, "puzzle", setup->definition->name);
    return result;
}
