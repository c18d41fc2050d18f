#include "cube/model/rules.h"

#include <string.h>

bool cube_generators_have(const CubeGenerators *generators, int turn) {
    return memchr(generators->turns, turn, (size_t)generators->count);
}

static bool is_power(const CubeGenerators *generators, int turn) {
    return cube_generators_have(generators, turn) ||
           cube_generators_have(generators, turn_clockwise(turn));
}

bool cube_rules_allow(const CubeRules *rules, int turn) {
    return !rules->generators.count || is_power(&rules->generators, turn);
}

size_t cube_rules_length(const CubeRules *rules, const Moves *turns) {
    const CubeGenerators *generators = &rules->generators;
    size_t length = 0;
    for (size_t i = 0; i < turns->count; i++) {
        uint8_t *turn = &turns->steps[i];
        size_t moves = is_power(generators, *turn) ? 1 : turns_length(&(Moves){turn, 1, 1});
        bool twice =
            rules->quarter_turns && turn_is_half(*turn) && !cube_generators_have(generators, *turn);
        length += twice ? 2 * moves : moves;
    }
    return length;
}

char *cube_generators_print(const CubeGenerators *generators) {
    CubeGenerators copy = *generators;
    char *text = turns_print(&(Moves){.steps = copy.turns, .count = (size_t)copy.count});
    for (char *gap = text; gap && (gap = strchr(gap, ' '));) *gap = ',';
    return text;
}
