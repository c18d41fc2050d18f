#include "api/cube_open.h"

#include "cube/notation/rules_reader.h"

static bool read_options(const Options *options, CubeRules *rules, Error *error) {
    const TileOptions *tile = &options->tile;
    if (tile->has_metric)
        return fail_input(error, "metric",
                          "--metric %s does not apply to the cube, which takes htm or qtm",
                          tile->heavy ? "heavy" : metric_name(tile->metric));
    *rules = (CubeRules){tile->has_goal, .quarter_turns = options->turn_metric == QUARTER_TURNS};
    const char *goal = tile->goal_text ? tile->goal_text : goal_name(tile->standard_goal);
    return (!tile->has_goal || cube_read_goal(text_of(goal), &rules->goal, error)) &&
           (!options->generators ||
            cube_read_generators(text_of(options->generators), &rules->generators, error));
}

Result *cube_open(CubeInstance *instance, const Options *options, const char *text,
                  const char *source) {
    *instance = (CubeInstance){0};
    CubeRules given = {0};
    Error error;
    if (!read_options(options, &given, &error)) return result_finish(result_error(NULL, &error));
    Result *refusal = cube_instance_open(instance, text, source);
    CubeRules *rules = &instance->entry.rules;
    rules->has_goal |= given.has_goal;
    if (given.has_goal) rules->goal = given.goal;
    if (options->generators) rules->generators = given.generators;
    if (options->tile.foreign_metric) rules->quarter_turns = given.quarter_turns;
    return refusal;
}
