/* What every search reports, and how its caller stays in charge. */
#ifndef LOYD_GRAPH_SEARCH_H
#define LOYD_GRAPH_SEARCH_H

#include "graph/counts.h"
#include "graph/moves.h"
#include "graph/status.h"

/* One record may go through several searches of an instance: `nodes` adds up, and `lower_bound`
 * only rises. The instance must be solvable. */
typedef struct Search {
    uint64_t nodes;  /* children generated */
    int lower_bound; /* proven */
    int ceiling;     /* unless 0, it ends as SEARCH_EXHAUSTED once the bound is above this */
    bool one_parity; /* the lengths of all solutions are odd, or all are even */
    Moves moves;     /* what an exact search has found; the caller frees them */
    Moves best;      /* the shortest solution known, which others improve on; likewise */

    /* A counted search is the record's only one, so that its counts are those of one run. */
    bool counted;
    Counts counts; /* if so; the caller releases them */

    size_t memory;             /* bytes that it may take beside its workspace; 0 for no limit */
    struct Observer *observer; /* the domain's way to show the work; may be NULL */

    /* Called every few thousand nodes; returning false stops the search. */
    bool (*proceed)(void *context);
    void *context;
} Search;

/* The `proceed` of a search that nothing stops. */
static inline bool search_to_the_end(void *context) {
    (void)context;
    return true;
}

/* A fresh search with the same memory and caller. */
static inline Search search_beside(const Search *search) {
    return (Search){
        .memory = search->memory, .proceed = search->proceed, .context = search->context};
}

static inline void search_prove(Search *search, int bound) {
    if (bound > search->lower_bound) search->lower_bound = bound;
}

/* How far a bound rises when no solution meets it. */
static inline int search_step(const Search *search) {
    return search->one_parity ? 2 : 1;
}

static inline bool search_past_ceiling(const Search *search) {
    return search->ceiling && search->lower_bound > search->ceiling;
}

static inline size_t search_memory(const Search *search) {
    return search->memory ? search->memory : SIZE_MAX;
}

#endif
