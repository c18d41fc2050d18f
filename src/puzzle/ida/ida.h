/* An iteration of IDA* on a puzzle from a definition. */
#ifndef LOYD_PUZZLE_IDA_IDA_H
#define LOYD_PUZZLE_IDA_IDA_H

#include "graph/search.h"
#include "puzzle/group/breakpoints.h"
#include "puzzle/model/prefixes.h"
#include "puzzle/pdb/tables.h"
#include "table/workspace.h"

/* Roughly, on a current core. */
#define PUZZLE_SECONDS_A_NODE 20e-9

/* All that prunes. */
typedef struct {
    const Sequences *sequences;
    const Breakpoints *breakpoints; /* may be NULL */
    const PuzzleTables *tables;
    bool vector; /* AVX2 may be used */
} Pruning;

typedef struct {
    Pruning pruning;
    const Colour *position; /* borrowed */
    Coordinates views[MAX_VIEWS];
} Root;

/* SEARCH_EXHAUSTED if it is ready, or SEARCH_CIRCLE if the tables show that no moves solve it. */
SearchStatus root_init(Root *root, Pruning pruning, const Colour *position);

/* Takes a solution, and returns whether to look for more. */
typedef bool SolutionTaker(void *context, const uint8_t *moves, int length);

typedef struct {
    const Root *root;
    int bound;                /* at least 1, and no solution is shorter */
    const Prefixes *prefixes; /* shorter than that */
    size_t first, end;        /* those to search under */
    SolutionTaker *take;      /* if NULL, the first solution goes into the search's `moves` */
    void *context;
} PuzzleIteration;

SearchStatus puzzle_iterate(const PuzzleIteration *iteration, Workspace *workspace, Search *search);

#endif
