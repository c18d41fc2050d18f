/* A configuration is a way to search a board: a direction, and two of the catalog's look-ups, which
 * may be the same. Look-up 2e is entry e's first term, and look-up 2e + 1 its second. Configuration
 * 0 is the table policy's own heuristic, forward. Checkpoints depend on this numbering. */
#ifndef LOYD_TILE_SOLVE_CONFIG_H
#define LOYD_TILE_SOLVE_CONFIG_H

#include "tile/heuristic/catalog.h"

typedef uint16_t Config;

enum {
    LOOKUP_CODES = 32,
    CONFIGS = 2 * LOOKUP_CODES * LOOKUP_CODES,
    MAX_CONFIGS = 2 * LOOKUP_CODES /* in a task set */
};
_Static_assert(2 * MAX_CATALOG <= LOOKUP_CODES, "every look-up has a code");

static inline Config config_of(bool reversed, int first, int second) {
    return (Config)(reversed + 2 * (first + LOOKUP_CODES * (first ^ second ^ 1)));
}

static inline bool config_reversed(Config config) {
    return config % 2;
}

static inline int config_first(Config config) {
    return config / 2 % LOOKUP_CODES;
}

static inline int config_second(Config config) {
    return config / 2 / LOOKUP_CODES ^ config_first(config) ^ 1;
}

#endif
