/* The fields by which a result names its method. */
#ifndef LOYD_API_METHOD_FIELDS_H
#define LOYD_API_METHOD_FIELDS_H

#include "text/result.h"
#include "tile/solve/tile_options.h"

/* Adds "method", and each of its parameters that was given or has a default to tell. */
void add_method_fields(const TileOptions *options, Result *result);

#endif
