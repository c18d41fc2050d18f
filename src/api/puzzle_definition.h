/* What a loyd_puzzle holds. */
#ifndef LOYD_API_PUZZLE_DEFINITION_H
#define LOYD_API_PUZZLE_DEFINITION_H

#include <stdatomic.h>

#include "loyd/puzzle.h"
#include "os/error.h"
#include "puzzle/model/definition.h"

struct loyd_puzzle {
    atomic_size_t owners;   /* its maker, and each solver that is set up for it */
    Definition *definition; /* NULL if there is an error */
    Error error;
    char *source; /* of the error; may be NULL */
};

/* Adds an owner, who must call loyd_puzzle_free. */
loyd_puzzle *puzzle_share(const loyd_puzzle *puzzle);

#endif
