#include "cube/solve/cube_instance.h"

#include <stdio.h>

#include "cube/model/facelets.h"
#include "cube/model/solvability.h"
#include "cube/model/turns.h"
#include "cube/notation/cube_reader.h"

static Result *refusal(const CubeInstance *instance) {
    static const char *const twists[] = {"", "A corner is twisted clockwise. ",
                                         "A corner is twisted anticlockwise. "};
    Flaws flaws = cube_flaws(&instance->entry.cube);
    char text[256];
    snprintf(text, sizeof text,
             "%s%s%sNo moves can mend that, and any piece may be the one at fault. Check the "
             "facelets, or take the cube apart.",
             twists[flaws.twist], flaws.flip ? "An edge is flipped. " : "",
             flaws.swap ? "Two pieces are swapped. " : "");
    Result *result = cube_instance_result(instance, LOYD_NO, "unsolvable");
    result_text(result, "explanation", text);
    return result_finish(result);
}

Result *cube_instance_open(CubeInstance *instance, const char *text, const char *source) {
    *instance = (CubeInstance){.source = source};
    Error error;
    bool read = text ? cube_read_one(text, &instance->entry, &error)
                     : fail_input(&error, "cube", "no cube was given");
    if (!read) return result_finish(result_error(source, &error));
    if (cube_solvable(&instance->entry.cube)) return NULL;
    cube_entry_free(&instance->entry);
    return refusal(instance);
}

Result *cube_instance_result(const CubeInstance *instance, loyd_status status, const char *word) {
    Result *result = result_new(status, word);
    if (instance->source) result_text(result, "source", instance->source);
    result_text(result, "cube", facelets_of(&instance->entry.cube).letters);
    cube_add_rules(result, &instance->entry.rules);
    return result;
}

void cube_add_rules(Result *result, const CubeRules *rules) {
    if (rules->has_goal) result_text(result, "goal", cube_goal_text(&rules->goal));
    if (rules->generators.count)
        result_own_text(result, "generators", cube_generators_print(&rules->generators));
}

void cube_add_turns(Result *result, const CubeRules *rules, const Moves *turns) {
    result_integer(result, "length", (int64_t)cube_rules_length(rules, turns));
    result_own_text(result, "moves", turns_print(turns));
    result_text(result, "notation", "singmaster");
    result_text(result, "metric", rules->quarter_turns ? "qtm" : "htm");
}
