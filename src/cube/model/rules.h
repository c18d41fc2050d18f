/* What a solution must reach, which turns it may use, and how they count. */
#ifndef LOYD_CUBE_MODEL_RULES_H
#define LOYD_CUBE_MODEL_RULES_H

#include "cube/model/goal.h"
#include "cube/model/turns.h"

/* A quarter and a half turn of each face, wide move and slice. */
enum { MAX_GENERATORS = 2 * (2 * FACES + AXES) };

/* Distinct turns, none anticlockwise and none a rotation. With no members it is all faces. */
typedef struct {
    int count;
    uint8_t turns[MAX_GENERATORS];
} CubeGenerators;

/* {0} is the usual ones: the solved cube, by faces, in the half-turn metric. */
typedef struct {
    bool has_goal, quarter_turns;
    CubeGoal goal;
    CubeGenerators generators;
} CubeRules;

static inline bool cube_rules_are_usual(const CubeRules *rules) {
    return !rules->has_goal && !rules->quarter_turns && !rules->generators.count;
}

static inline bool cube_rules_are_met(const CubeRules *rules, const Cube *cube) {
    return rules->has_goal ? cube_goal_is_met(&rules->goal, cube) : cube_is_solved(cube);
}

bool cube_generators_have(const CubeGenerators *generators, int turn);

/* Whether the turn is a power of a generator. Without generators, any turn will do. */
bool cube_rules_allow(const CubeRules *rules, int turn);

/* A generator counts 1, and in the half-turn metric so do its powers. Any other turn counts as the
 * turns of faces that it takes. */
size_t cube_rules_length(const CubeRules *rules, const Moves *turns);

/* Such as "R,U,F2"; the caller's. NULL if out of memory. */
char *cube_generators_print(const CubeGenerators *generators);

#endif
