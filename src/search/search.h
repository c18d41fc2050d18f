/* What every search reports, and how its caller stays in charge. */
#ifndef LOYD_SEARCH_SEARCH_H
#define LOYD_SEARCH_SEARCH_H

#include "board/moves.h"

typedef enum { SEARCH_FOUND, SEARCH_STOPPED, SEARCH_NO_MEMORY } Ending;

/* One record may go through several searches of a board: `nodes` adds up, and `lower_bound` only
 * rises. The board must be solvable. */
typedef struct Search {
    uint64_t nodes;  /* children generated */
    int lower_bound; /* proven */
    Moves moves;     /* once found; the caller frees them */

    /* Called every few thousand nodes; returning false stops the search. */
    bool (*proceed)(void *context);
    void *context;
} Search;

static inline void search_prove(Search *search, int bound) {
    if (bound > search->lower_bound) search->lower_bound = bound;
}

#endif
