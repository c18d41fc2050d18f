/* What the user asked for. Each option is declared once, in options.c. */
#ifndef LOYD_API_OPTIONS_H
#define LOYD_API_OPTIONS_H

#include "run/schedule.h"
#include "table/budget.h"
#include "tile/solve/tile_options.h"

/* {0} is the defaults, and a number that is 0 was not given. */
typedef struct {
    ResourceOptions resources;
    Limits limits;
    TileOptions tile;
    char *checkpoint;
    int steps;
    bool all;
    int max_solutions;
    bool has_seed;
    uint64_t seed;
    int distance;
} Options;

/* `value` NULL restores the default. On failure nothing changes, and a message about a bad value
 * starts with the option's name. */
bool options_set(Options *options, const char *name, const char *value, Error *error);

void options_free(Options *options);

#endif
