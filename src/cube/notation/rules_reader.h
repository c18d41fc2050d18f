/* Reads a cube's goal and its generators, in the forms that docs/cube.md lists. */
#ifndef LOYD_CUBE_NOTATION_RULES_READER_H
#define LOYD_CUBE_NOTATION_RULES_READER_H

#include "cube/model/rules.h"
#include "text/text.h"

/* Whether it is "cross", "f2l" or "solved". */
bool cube_goal_is_named(Text text);

/* Messages say which of the two is at fault. */
bool cube_read_goal(Text bytes, CubeGoal *goal, Error *error);
bool cube_read_generators(Text bytes, CubeGenerators *generators, Error *error);

#endif
