/* Costs as text: "1:5,2:3". */
#ifndef LOYD_TILE_NOTATION_COSTS_H
#define LOYD_TILE_NOTATION_COSTS_H

#include "os/error.h"
#include "tile/notation/labels.h"

enum { MAX_COST = 1000 };

/* Those that hold for any board. */
bool costs_check(const char *text, Error *error);

/* These two set each tile's cost, from the tiles' `names`. */
bool costs_read(const char *text, const Labels *names, uint16_t *costs, Error *error);
bool costs_of_heavy(const Labels *names, uint16_t *costs, Error *error);

#endif
