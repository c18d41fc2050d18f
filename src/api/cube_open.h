/* How the cube's calls begin. */
#ifndef LOYD_API_CUBE_OPEN_H
#define LOYD_API_CUBE_OPEN_H

#include "api/options.h"
#include "cube/solve/cube_instance.h"

/* As cube_instance_open, and the options replace the rules that came with the cube. An error in
 * the options has no source. */
Result *cube_open(CubeInstance *instance, const Options *options, const char *text,
                  const char *source);

#endif
