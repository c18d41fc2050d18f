/* Selection in linear time (Hoare 1961), with no branch that depends on a value. */
#ifndef LOYD_TILE_LARGE_SELECT_H
#define LOYD_TILE_LARGE_SELECT_H

#include <stddef.h>
#include <stdint.h>

/* What would stand at index `n` if the values were sorted. It overwrites them. */
int32_t nth_least(int32_t *values, ptrdiff_t count, ptrdiff_t n);

#endif
