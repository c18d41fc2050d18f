/* Finds the cubes in a list, an object or a row of CSV. Their strings are read as lines are. */
#ifndef LOYD_CUBE_NOTATION_CUBE_JSON_H
#define LOYD_CUBE_NOTATION_CUBE_JSON_H

#include "cube/notation/cube_lines.h"
#include "text/document.h"

#define OTHER_GOAL "another goal than the solved cube is given with --goal"

/* `role` is that of the value's label or key. */
void cube_json_read(CubeLines *lines, LineCounter *counter, Json value, Role role);

/* The value's one cube, which is not handed over. */
bool cube_json_read_one(CubeLines *lines, LineCounter *counter, Json value, Role role,
                        CubeEntry *entry, Error *error);

#endif
