/* How the cube's calls begin. */
#ifndef LOYD_API_CUBE_OPEN_H
#define LOYD_API_CUBE_OPEN_H

#include "api/options.h"
#include "cube/solve/cube_instance.h"

/* As cube_instance_open, but refuses the options that would change which moves count. */
static inline Result *cube_open(CubeInstance *instance, const Options *options, const char *text,
                                const char *source) {
    if (!options->generators && options->turn_metric == HALF_TURNS)
        return cube_instance_open(instance, text, source);
    *instance = (CubeInstance){0};
    Error error;
    fail_input(&error, "option", "%s does not apply to the cube; it does to the puzzle 3x3x3",
               options->generators ? "--generators" : "--metric qtm");
    return result_finish(result_error(source, &error));
}

#endif
